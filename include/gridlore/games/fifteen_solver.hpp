#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gridlore/base/memory_limit.hpp"
#include "gridlore/base/monitor.hpp"
#include "gridlore/formats/bytes.hpp"
#include "gridlore/games/fifteen.hpp"

namespace gridlore::fifteen {

/// Shortest solutions are found up to this many cells. Solvability is told at any size.
inline constexpr Count most_solved_cells = 16;

enum class Goal : std::uint8_t { blank_last, blank_first };

/// The tiles in reading order.
[[nodiscard]] Position in_order(Size size, Goal goal = Goal::blank_last);

/// Why no slides lead from one position to another.
enum class Obstacle : std::uint8_t {
  parity,  ///< They are an odd number of swaps apart, with the blank's way counted in.
  order,   ///< In a single row or column, tiles cannot pass each other.
};

/// Linear in the cells. The positions must be of one size.
[[nodiscard]] std::optional<Obstacle> find_obstacle(const Position& start, const Position& goal);

/// Uniformly random among the positions that can reach `goal`.
[[nodiscard]] Position scramble(const Position& goal, std::uint64_t seed);

/// Patterns of up to 6 tiles, built in a moment; or of up to 8, worth keeping in a cache.
enum class Tables : std::uint8_t { small, large };

/// Somewhere to keep tables between runs. What it gives back is checked, and not trusted.
class TableCache {
 public:
  TableCache() = default;
  TableCache(const TableCache&) = delete;
  TableCache& operator=(const TableCache&) = delete;
  virtual ~TableCache() = default;

  /// Null if there is nothing under that name.
  virtual std::unique_ptr<ByteSource> open(const std::string& name) = 0;
  virtual void save(const std::string& name, const std::function<void(ByteSink&)>& write) = 0;
};

struct BuildProgress {
  std::uint64_t memory_bytes = 0;  ///< What the whole build takes at its peak.
  std::uint64_t stored_bytes = 0;
  double share_done = 0;  ///< It is 0 in the first call, before any work.
};

struct SolverOptions {
  Tables tables = Tables::small;
  TableCache* cache = nullptr;
  unsigned threads = 1;  ///< For building the tables.
  MemoryLimit memory;
  std::function<void(const BuildProgress&)> on_build;  ///< May throw, to give up.
};

struct SearchProgress {
  Count lower_bound = 0;  ///< No solution is shorter.
  Count nodes = 0;        ///< Positions generated.
};

struct Solution {
  std::optional<std::vector<Move>> moves;  ///< Nothing if the search was stopped.
  SearchProgress progress;
};

/// Finds provably shortest solutions to one goal, by IDA* over additive pattern databases.
class Solver {
 public:
  /// Throws ErrorCode::limit past most_solved_cells.
  explicit Solver(const Position& goal, const SolverOptions& options = {});
  Solver(const Position& goal, const SolverOptions& options, const Monitor& monitor);

  // Copies share the tables. With no move, there is no moved-from Solver that lacks them.
  Solver(const Solver&) = default;
  Solver& operator=(const Solver&) = default;
  ~Solver() = default;

  /// `start` must have no obstacle. `go_on` is asked every few milliseconds. Any number of threads
  /// may solve at once.
  [[nodiscard]] Solution solve(const Position& start,
                               const std::function<bool(SearchProgress)>& go_on = {}) const;

  /// The same, but a stop throws Stopped. A template, so that solve(start, {}) has one meaning.
  [[nodiscard]] Solution solve(const Position& start,
                               const std::same_as<Monitor> auto& monitor) const {
    return solve(start, [&](SearchProgress progress) {
      monitor.report({Work::searching, progress.lower_bound});
      return true;
    });
  }

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace gridlore::fifteen
