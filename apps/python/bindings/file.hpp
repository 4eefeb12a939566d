#pragma once

#include <string>

#include "gridlore/formats/values.hpp"

namespace gridlore::python {

/// A path, and how to read it. It is not opened until a question is asked.
struct File {
  std::string path;
  ValueChoice choice;
  ReadOptions options;

  /// Tells the caller of a public function. The GIL must be held.
  void warn_of(const Hint& hint) const;
};

}  // namespace gridlore::python
