#include "support/naive_battleship.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace gridlore::naive {
namespace {

std::vector<Cell> cells_under(Rect ship) {
  std::vector<Cell> cells;
  cells.reserve(ship.area());
  for (Count offset = 0; offset < ship.area(); ++offset) {
    const Cell at = ship.size().cell_at(offset);
    cells.push_back({ship.top + at.row, ship.left + at.column});
  }
  return cells;
}

bool are_apart(Rect one, Rect other) {
  for (const Cell a : cells_under(one)) {
    for (const Cell b : cells_under(other)) {
      if (std::abs(a.row - b.row) <= 1 && std::abs(a.column - b.column) <= 1) return false;
    }
  }
  return true;
}

bool may_add(Rect ship, const Ships& ships, Size size) {
  if (ship.bottom() > size.rows || ship.right() > size.columns) return false;
  // Equal ships come in reading order, so that no arrangement is found twice.
  if (!ships.empty() && ships.back().area() == ship.area() &&
      std::tie(ship.top, ship.left) < std::tie(ships.back().top, ships.back().left)) {
    return false;
  }
  return std::ranges::all_of(ships, [ship](Rect other) { return are_apart(ship, other); });
}

}  // namespace

std::vector<Ships> arrangements(Size size, const std::vector<Index>& lengths) {
  std::vector<Ships> found(1);
  for (const Index length : lengths) {
    std::vector<Ships> longer;
    for (const Ships& ships : found) {
      const auto try_to_add = [&](Rect ship) {
        if (may_add(ship, ships, size)) longer.emplace_back(ships).push_back(ship);
      };
      for (const auto [row, column] : cells_under({0, 0, size.rows, size.columns})) {
        try_to_add({row, column, 1, length});
        if (length > 1) try_to_add({row, column, length, 1});
      }
    }
    found = std::move(longer);
  }
  return found;
}

std::string chart_after(const Ships& ships, Size size, const std::string& chart) {
  std::string told = chart;
  std::ranges::replace_if(told, [](char symbol) { return symbol == 'x' || symbol == '#'; }, 'o');
  const auto at = [&](Cell cell) -> char& {
    return told[Size{size.rows, size.columns + 1}.offset_of(cell)];
  };
  for (const Rect ship : ships) {
    const std::vector<Cell> cells = cells_under(ship);
    const bool is_sunk = std::ranges::all_of(cells, [&](Cell cell) { return at(cell) != '.'; });
    for (const Cell cell : cells) {
      if (at(cell) != '.') at(cell) = is_sunk ? '#' : 'x';
    }
  }
  return told;
}

}  // namespace gridlore::naive
