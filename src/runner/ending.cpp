#include "runner/ending.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <string_view>

#include "base/format.hpp"

namespace gridlore::runner {
namespace {

using exercises::Verdict;

/// How runtimes say that an allocation failed. The first is in Java's OutOfMemoryError too.
constexpr std::array<std::string_view, 4> out_of_memory_signs{"MemoryError", "std::bad_alloc",
                                                              "EOutOfMemory", "Runtime error 203"};

std::string signal_name(int number) {
  switch (number) {
    case SIGABRT: return "SIGABRT";
    case SIGBUS: return "SIGBUS";
    case SIGFPE: return "SIGFPE";
    case SIGILL: return "SIGILL";
    case SIGINT: return "SIGINT";
    case SIGKILL: return "SIGKILL";
    case SIGPIPE: return "SIGPIPE";
    case SIGSEGV: return "SIGSEGV";
    case SIGTERM: return "SIGTERM";
    case SIGTRAP: return "SIGTRAP";
    default: return std::to_string(number);
  }
}

Failure failure_for(Excess excess) {
  switch (excess) {
    case Excess::processor_time:
      return {Verdict::time_limit, say({"it ran out of time", "время вышло"})};
    case Excess::waiting:
      return {Verdict::time_limit, say({"it kept waiting for something, and was stopped",
                                        "программа чего-то ждала и была остановлена"})};
    case Excess::memory:
      return {Verdict::memory_limit, say({"it ran out of memory", "не хватило памяти"})};
    case Excess::output:
      return {Verdict::output_limit, say({"it wrote too much", "выведено слишком много"})};
    case Excess::processes: break;
  }
  return {Verdict::runtime_error,
          say({"it started too many processes", "запущено слишком много процессов"})};
}

}  // namespace

std::optional<Failure> failure_of(const Outcome& outcome) {
  if (outcome.succeeded()) return std::nullopt;
  if (outcome.excess) return failure_for(*outcome.excess);
  if (outcome.signal == SIGXFSZ) return failure_for(Excess::output);
  const auto was_said = [&](auto sign) { return outcome.errors.find(sign) != std::string::npos; };
  if (std::ranges::any_of(out_of_memory_signs, was_said)) return failure_for(Excess::memory);
  return Failure{Verdict::runtime_error,
                 outcome.signal != 0 ? say({"signal {}", "сигнал {}"}, signal_name(outcome.signal))
                                     : say({"exit code {}", "код возврата {}"}, outcome.exit_code)};
}

}  // namespace gridlore::runner
