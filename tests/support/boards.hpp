#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <ostream>
#include <random>
#include <string>
#include <string_view>

#include "gridlore/base/error.hpp"
#include "gridlore/grid/bit_grid.hpp"

namespace gridlore {

// How GoogleTest shows them.
std::ostream& operator<<(std::ostream& out, Cell cell);
std::ostream& operator<<(std::ostream& out, const Rect& rect);
std::ostream& operator<<(std::ostream& out, const BitGrid& grid);

}  // namespace gridlore

namespace gridlore::test {

using BoardVisitor = std::function<void(const BitGrid&)>;

/// Rows of `.` and `#`, apart by spaces or line ends.
[[nodiscard]] BitGrid board(std::string_view picture);

/// A line for each row.
[[nodiscard]] std::string picture_of(const BitGrid& grid);

/// Each block of `grain` × `grain` cells is filled with that chance.
[[nodiscard]] BitGrid random_board(Size size, double density, std::mt19937& random,
                                   Index grain = 1);

// Each of these stops at the first failure.
void for_each_board_of(Size size, const BoardVisitor& visit);
void for_each_board_up_to_4x4(const BoardVisitor& visit);

/// Seeded boards, sparse to dense, with widths around the borders of words, on each back end.
void for_each_random_board(const BoardVisitor& visit);

void for_each_back_end(const std::function<void()>& body);

/// The Error that `body` throws, if any.
[[nodiscard]] std::optional<Error> error_from(const std::function<void()>& body);

[[nodiscard]] std::string read_file(const std::filesystem::path& path);

/// A path within the optional reference data.
[[nodiscard]] std::filesystem::path reference(std::string_view path);

}  // namespace gridlore::test

#define SKIP_WITHOUT_REFERENCE_DATA()                              \
  if (!std::filesystem::exists(gridlore::test::reference("data"))) \
  GTEST_SKIP() << "the optional reference data is not here"
