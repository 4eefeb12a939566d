#include "runner/solution.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "runner/build.hpp"
#include "runner/descriptor.hpp"
#include "runner/ending.hpp"
#include "runner/languages.hpp"
#include "runner/sandbox.hpp"
#include "runner/scratch_folder.hpp"

namespace gridlore::runner {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t most_output_bytes = std::uint64_t{4} << 20U;
constexpr std::size_t shown_bytes = 4000;

/// The lines that fit in shown_bytes, from the end.
std::string last_lines(const std::string& text) {
  if (text.size() <= shown_bytes) return text;
  const std::size_t cut = text.size() - shown_bytes;
  const std::size_t line_end = text.find('\n', cut);
  return text.substr(line_end < text.size() - 1 ? line_end + 1 : cut);
}

Limits limits_for(const Settings& settings, const Overhead& overhead) {
  // No limit at all is the largest number, which must not wrap round.
  const std::uint64_t bytes = settings.memory.bytes;
  return {.processor_time = settings.time_limit + overhead.processor_time,
          .resident_bytes = std::max(bytes, bytes + overhead.resident_bytes),
          .written_bytes = most_output_bytes};
}

}  // namespace

struct Solution::State {
  ScratchFolder build_folder;
  Job job;  ///< All but its folder, which is new for each run.
  Build build;
};

Solution::Solution(const fs::path& source, const Settings& settings)
    : state_(std::make_unique<State>()) {
  if (settings.sandbox) require_sandbox();
  const ScratchFolder& folder = state_->build_folder;
  state_->build = compile(source, folder, settings);
  const Recipe& recipe = state_->build.recipe;
  state_->job = {.command = recipe.command,
                 .readable = {folder.path()},
                 .limits = limits_for(settings, recipe.overhead),
                 .sandbox = settings.sandbox};
}

Solution::Solution(const std::vector<std::string>& command, const Settings& settings)
    : state_(std::make_unique<State>()) {
  if (command.empty()) {
    throw Error(ErrorCode::bad_argument, say({"the command is empty", "команда пуста"}));
  }
  if (settings.sandbox) require_sandbox();
  Job& job = state_->job;
  job = {.limits = limits_for(settings, {}), .sandbox = settings.sandbox};
  for (const std::string& word : command) {
    const bool is_program = job.command.empty();
    std::error_code ignored;
    if (is_program ? fs::is_regular_file(word, ignored) : fs::exists(word, ignored)) {
      // The folder is resolved but not the name: a program may go by the link that started it.
      const fs::path path = fs::absolute(word);
      job.readable.push_back(fs::canonical(path.parent_path()) / path.filename());
      job.command.push_back(job.readable.back());
    } else {
      job.command.push_back(is_program ? find_program(word, settings.sandbox) : word);
    }
  }
  if (::access(job.command.front().c_str(), X_OK) != 0) fail_to_start(command.front(), errno);
}

Solution::~Solution() = default;

std::optional<std::string> Solution::compile_error() const {
  return state_->build.error;
}

const Build& Solution::build() const {
  return state_->build;
}

exercises::Run Solution::run(const Invocation& invocation) const {
  if (state_->build.error) {
    return {.failure = exercises::Verdict::compile_error, .errors = *state_->build.error};
  }

  const ScratchFolder folder;
  folder.write("input.txt", invocation.input);
  Job job = state_->job;
  job.folder = folder.path();
  job.command.insert(job.command.end(), invocation.arguments.begin(), invocation.arguments.end());
  job.limits.written_bytes += invocation.input.size();
  for (const auto& [name, contents] : invocation.files) {
    folder.write(name, contents);
    job.limits.written_bytes += contents.size();
  }
  const Outcome outcome = run_job(job, invocation.input);

  exercises::Run run{
      .output = untrusted_contents_of(folder.path() / "output.txt", job.limits.written_bytes),
      .errors = without_folder(last_lines(outcome.errors), state_->build_folder.path())};
  if (run.output.empty()) run.output = outcome.output;
  if (const auto failure = failure_of(outcome)) {
    run.failure = failure->verdict;
    run.ending = failure->ending;
    run.crash = failure->crash;
  }
  return run;
}

}  // namespace gridlore::runner
