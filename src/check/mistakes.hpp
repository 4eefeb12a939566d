#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "check/verdict.hpp"
#include "gridlore/tasks/problem.hpp"

namespace gridlore::check {

/// A mistake that real solutions make, as a model that makes it.
struct Mistake {
  std::string_view name;  ///< For scripts: "counts-corners".
  Message description;    ///< Follows "The program …".
  std::function<Run(const Problem&)> run;
  /// Whether a program with this mistake might have run so. If empty: only as the model does.
  std::function<bool(const Problem&, const Run&)> fits;
};

/// At least two for each task.
[[nodiscard]] std::vector<Mistake> known_mistakes(const Task& task);

[[nodiscard]] bool explains(const Task& task, const Mistake& mistake, const Problem& problem,
                            const Run& run);

/// Whether a program with this mistake fails on the problem.
[[nodiscard]] bool catches(const Task& task, const Problem& problem, const Mistake& mistake);

}  // namespace gridlore::check
