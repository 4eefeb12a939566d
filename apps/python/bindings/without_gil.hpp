#pragma once

#include <nanobind/nanobind.h>

#include <atomic>
#include <chrono>
#include <exception>
#include <optional>
#include <thread>

#include "gridlore/base/monitor.hpp"

namespace gridlore::python {

/// Lets Python's signal handlers run now and then, while the core works without the GIL.
class SignalWatch {
 public:
  /// False once a handler has raised. Any thread may ask, but only the caller's runs the handlers.
  [[nodiscard]] bool may_go_on();

  /// Throws what the handler raised, which for Ctrl-C is KeyboardInterrupt.
  [[noreturn]] void rethrow() const { std::rethrow_exception(raised_); }

 private:
  std::thread::id caller_ = std::this_thread::get_id();
  std::optional<std::chrono::steady_clock::time_point> next_look_;
  std::atomic<bool> has_raised_ = false;
  std::exception_ptr raised_;
};

/// Returns work(monitor), which runs with the GIL released. Ctrl-C stops it through the monitor.
auto without_gil(const auto& work) {
  SignalWatch signals;
  try {
    const nanobind::gil_scoped_release released;
    return work(Monitor([&signals](const Progress& /*progress*/) { return signals.may_go_on(); }));
  } catch (const Stopped&) {
    signals.rethrow();
  }
}

/// The same for work on so many cells. A few are done sooner than the GIL could change hands.
auto without_gil(Count cells, const auto& work) {
  constexpr Count few = 4096;
  return cells <= few ? work(Monitor()) : without_gil(work);
}

}  // namespace gridlore::python
