#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <utility>

#include "gridlore/base/numbers.hpp"

// The one way to follow long work and to stop it: each such call takes a Monitor, last.

namespace gridlore {

/// What is being done, and so what Progress counts. A later release may add more.
enum class Work : std::uint8_t {
  reading,                ///< Bytes.
  sweeping,               ///< Rows of a board.
  writing,                ///< Rows of a board.
  flooding,               ///< Steps of a flood through one region.
  routing,                ///< Steps of finding a knight's route.
  placing_ships,          ///< Ships placed at random, in all tries.
  counting_arrangements,  ///< Steps of a count of Battleship odds.
  playing_games,
  building_tables,  ///< Steps of building the fifteen puzzle's tables.
  searching,        ///< Moves that a solution is proved to need.
  making_tests,
  running_tests,
  shrinking,      ///< Smaller inputs tried.
  finding_cause,  ///< Tests run to tell known mistakes apart.
  marking,        ///< Solutions.
};

struct Progress {
  Work work = Work::sweeping;
  Count done = 0;
  Count total = 0;  ///< 0 if it is not known.
};

/// Thrown out of a call whose Monitor said to stop. Nothing else throws it.
class Stopped : public std::exception {
 public:
  [[nodiscard]] const char* what() const noexcept override { return "stopped on request"; }
};

class Monitor {
 public:
  /// Hears nothing, and never stops the work.
  Monitor() = default;

  /// `go_on` is asked every few milliseconds, from any thread that the work uses, and returns false
  /// to stop it. An exception from it passes out of the call. Copies of a Monitor share it.
  explicit Monitor(std::function<bool(const Progress&)> go_on)
      : go_on_(go_on ? std::make_shared<decltype(go_on)>(std::move(go_on)) : nullptr) {}

  /// For the work to call. Throws Stopped if it is to stop.
  void report(const Progress& progress) const {
    if (go_on_ && !(*go_on_)(progress)) throw Stopped();
  }

 private:
  std::shared_ptr<std::function<bool(const Progress&)>> go_on_;
};

}  // namespace gridlore
