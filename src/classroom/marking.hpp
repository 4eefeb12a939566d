#pragma once

#include <functional>
#include <span>
#include <vector>

#include "classroom/marks.hpp"

namespace gridlore::classroom {

/// Checks one program. It throws an Error if it cannot, through no fault of the pupil's.
using CheckSubmission = std::function<check::Report(const Submission&, const Monitor&)>;

/// A mark for each submission, in their order. Only the monitor stops it.
[[nodiscard]] std::vector<Mark> mark_all(std::span<const Submission> submissions,
                                         const CheckSubmission& check, unsigned threads,
                                         const Monitor& monitor = {});

}  // namespace gridlore::classroom
