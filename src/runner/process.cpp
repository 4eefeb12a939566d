#include "runner/process.hpp"

#include <sys/resource.h>
#include <sys/wait.h>

#include "os/interrupt.hpp"
#include "runner/keeper.hpp"
#include "runner/scratch_folder.hpp"

namespace gridlore::runner {
namespace {

constexpr std::chrono::milliseconds sampling_interval{20};
constexpr int most_processes = 64;

/// Only a program that sleeps or hangs should meet this, however busy the machine is.
Seconds longest_wait(const Limits& limits) {
  return 5 * limits.processor_time + Seconds(2);
}

Seconds as_seconds(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

/// The kernel's account of a tree that has ended. It has the peaks that fell between samples.
Usage final_usage(const rusage& tree) {
  // A child's peak starts from its parent's size, so only one well above ours is its own.
  rusage own{};
  ::getrusage(RUSAGE_SELF, &own);
  const auto peak_kilobytes = tree.ru_maxrss > 2 * own.ru_maxrss ? tree.ru_maxrss : 0;
  return {.processor_time = as_seconds(tree.ru_utime) + as_seconds(tree.ru_stime),
          .resident_bytes = static_cast<std::uint64_t>(peak_kilobytes) * 1024};
}

}  // namespace

Outcome run_process(const Launch& launch, const Limits& limits, std::string_view input) {
  check_interrupt();
  const Streams streams{memory_file(input), memory_file(), memory_file()};
  const auto excess_in = [&](const Usage& usage) -> std::optional<Excess> {
    if (size_of(streams.output) >= limits.written_bytes ||
        size_of(streams.errors) >= limits.written_bytes ||
        holds_at_least(launch.folder, limits.written_bytes)) {
      return Excess::output;
    }
    if (usage.processes > most_processes) return Excess::processes;
    if (usage.resident_bytes > limits.resident_bytes) return Excess::memory;
    if (usage.processor_time > limits.processor_time) return Excess::processor_time;
    return std::nullopt;
  };

  Keeper keeper(launch, limits, streams);
  Descendants tree(keeper.id());
  std::optional<Excess> excess;
  // Counted in samples and not by the clock, so that time spent under Ctrl-Z is left out.
  Seconds waited{0};
  while (!excess && !keeper.ends_within(sampling_interval)) {
    check_interrupt();
    waited += sampling_interval;
    excess = waited > longest_wait(limits) ? Excess::waiting : excess_in(tree.measure());
  }
  const auto [status, resources] = keeper.finish();
  check_interrupt();

  return {.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
          .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
          .excess = excess ? excess : excess_in(final_usage(resources)),
          .output = contents_of(streams.output, limits.written_bytes),
          .errors = contents_of(streams.errors, limits.written_bytes)};
}

}  // namespace gridlore::runner
