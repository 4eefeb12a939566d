#pragma once

#include "exercises/suite.hpp"

// What checking is about, under short names.

namespace gridlore::check {

using exercises::Case;
using exercises::Exercise;
using exercises::Mistake;
using exercises::Run;
using exercises::Runner;
using exercises::Suite;
using exercises::SuiteOptions;
using exercises::TestCase;
using exercises::Verdict;

}  // namespace gridlore::check
