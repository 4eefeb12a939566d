#pragma once

#include <concepts>
#include <string>
#include <vector>

#include "base/format.hpp"
#include "check/mistakes.hpp"

namespace gridlore::check {

[[nodiscard]] inline Run printing(const std::string& output) {
  return {.output = output};
}
[[nodiscard]] inline Run printing(std::same_as<bool> auto yes) {
  return {.output = yes ? "YES\n" : "NO\n"};
}
[[nodiscard]] inline Run printing(Count number) {
  return {.output = formatted("{}\n", number)};
}
[[nodiscard]] inline Run printing(Run run) {
  return run;
}
[[nodiscard]] Run printing(const BitGrid& board);

[[nodiscard]] inline Run crashing() {
  return {.failure = Verdict::runtime_error};
}

/// A list of mistakes about one kind of problem. A model returns what it would print.
template <class Kind>
class Catalogue {
 public:
  explicit Catalogue(std::vector<Mistake>& mistakes) : mistakes_(&mistakes) {}

  Mistake& add(std::string_view name, Phrase description, auto model) {
    return mistakes_->emplace_back(Mistake{
        name,
        description(),
        [model](const Problem& problem) { return printing(model(std::get<Kind>(problem))); },
        {}});
  }

 private:
  std::vector<Mistake>* mistakes_;
};

/// Those of reading, printing and memory, which any task allows.
void add_general_mistakes(const Task& task, std::vector<Mistake>& mistakes);
void add_ship_mistakes(const Task& task, std::vector<Mistake>& mistakes);
void add_lab_mistakes(const Task& task, std::vector<Mistake>& mistakes);

}  // namespace gridlore::check
