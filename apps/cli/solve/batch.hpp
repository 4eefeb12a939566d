#pragma once

#include "cli/context.hpp"

namespace gridlore::cli {

/// Solves a square position from each line of the input, and prints a line of JSON for each, in
/// order.
ExitCode solve_batch(Context& context);

}  // namespace gridlore::cli
