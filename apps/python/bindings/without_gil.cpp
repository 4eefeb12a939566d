#include "bindings/without_gil.hpp"

namespace gridlore::python {

bool SignalWatch::may_go_on() {
  // A busy Python thread keeps the GIL for 5 ms, so asking for it often would stall the work.
  constexpr std::chrono::milliseconds between_looks{50};

  if (has_raised_) return false;
  if (std::this_thread::get_id() != caller_) return true;
  const auto now = std::chrono::steady_clock::now();
  if (!next_look_) next_look_ = now + between_looks;
  if (now < *next_look_) return true;
  next_look_ = now + between_looks;

  const nanobind::gil_scoped_acquire acquired;
  if (PyErr_CheckSignals() == 0) return true;
  raised_ = std::make_exception_ptr(nanobind::python_error());
  has_raised_ = true;
  return false;
}

}  // namespace gridlore::python
