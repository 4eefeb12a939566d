#pragma once

#include "gridlore/base/error.hpp"

namespace gridlore::text {

/// Bad input that may be a drawing in characters of its own, such as a game's map. A front end that
/// can read a text as characters should say how.
class MaybeDrawing final : public Error {
 public:
  using Error::Error;
};

}  // namespace gridlore::text
