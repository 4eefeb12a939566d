#pragma once

#include "gridlore/analysis/line.hpp"
#include "gridlore/formats/read.hpp"

namespace gridlore {

struct AnswerOptions {
  ReadOptions read;
  LineRules line;
  bool omit_size = false;  ///< Even where the task prints one.
  unsigned threads = 1;
};

}  // namespace gridlore
