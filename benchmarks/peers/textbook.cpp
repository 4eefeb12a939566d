// Tasks A to O as a good textbook solves them: getline, breadth-first search, scans, a histogram.
// Usage: textbook TASK < board

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

namespace {

using Point = std::pair<std::size_t, std::size_t>;

/// With a border of spaces, so that no neighbour needs a range check.
using Field = std::vector<std::string>;

struct Ship {
  std::size_t cells = 0;
  std::size_t height = 0;
  std::size_t width = 0;
  bool touches_another = false;
};

Field read_field() {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::cin >> rows >> columns >> std::ws;
  Field field{std::string(columns + 2, ' ')};
  for (std::string line; field.size() <= rows && std::getline(std::cin, line);) {
    field.push_back(' ' + line + ' ');
  }
  field.push_back(field.front());
  return field;
}

class Search {
 public:
  explicit Search(Field& field) : field_(&field) {}

  /// Erases the piece of `kind` cells that holds `start`.
  Ship erase(Point start, char kind) {
    Field& field = *field_;
    Point least = start;
    Point most = start;
    cells_.assign(1, start);
    field[start.first][start.second] = '*';
    for (std::size_t next = 0; next < cells_.size(); ++next) {
      const auto [row, column] = cells_[next];
      least = {std::min(least.first, row), std::min(least.second, column)};
      most = {std::max(most.first, row), std::max(most.second, column)};
      for (const Point& side :
           {Point{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
        if (field[side.first][side.second] != kind) continue;
        field[side.first][side.second] = '*';
        cells_.push_back(side);
      }
    }
    const auto touches = [&](const Point& cell) {
      const std::string& below = field[cell.first + 1];
      const std::string& above = field[cell.first - 1];
      return below[cell.second - 1] == kind || below[cell.second + 1] == kind ||
             above[cell.second - 1] == kind || above[cell.second + 1] == kind;
    };
    return {cells_.size(), most.first - least.first + 1, most.second - least.second + 1,
            checks_corners && std::ranges::any_of(cells_, touches)};
  }

  void for_each_piece(char kind, auto&& visit) {
    for (std::size_t row = 0; row < field_->size(); ++row) {
      for (std::size_t column = 0; column < (*field_)[row].size(); ++column) {
        if ((*field_)[row][column] == kind) visit(erase({row, column}, kind));
      }
    }
  }

  [[nodiscard]] const std::vector<Point>& last_piece() const { return cells_; }

  bool checks_corners = false;

 private:
  Field* field_;
  std::vector<Point> cells_;
};

void close_around_ships(Field& field) {
  for (std::size_t row = 0; row < field.size(); ++row) {
    for (std::size_t column = 0; column < field[row].size(); ++column) {
      if (field[row][column] != '#') continue;
      for (std::size_t near = 0; near < 9; ++near) {
        char& cell = field[row + near / 3 - 1][column + near % 3 - 1];
        if (cell == '.') cell = '~';
      }
    }
  }
}

std::size_t longest_line(const Field& field) {
  std::size_t best = 0;
  std::vector<std::size_t> down(field.front().size());
  for (const std::string& row : field) {
    std::size_t across = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
      across = row[column] == '.' ? across + 1 : 0;
      down[column] = row[column] == '.' ? down[column] + 1 : 0;
      best = std::max({best, across, down[column]});
    }
  }
  return best;
}

std::size_t largest_rectangle(const Field& field) {
  std::size_t best = 0;
  std::vector<std::size_t> heights(field.front().size());
  std::vector<std::size_t> stack;
  for (const std::string& row : field) {
    stack.assign(1, 0);
    for (std::size_t column = 1; column < row.size(); ++column) {
      heights[column] = row[column] == '.' ? heights[column] + 1 : 0;
      while (heights[stack.back()] > heights[column]) {
        const std::size_t height = heights[stack.back()];
        stack.pop_back();
        best = std::max(best, height * (column - stack.back() - 1));
      }
      stack.push_back(column);
    }
  }
  return best;
}

void shoot(char task, Field& field) {
  Point shot;
  std::cin >> shot.first >> shot.second;
  Search search(field);
  if (field[shot.first][shot.second] == '#') search.erase(shot, '#');
  for (const auto& [row, column] : search.last_piece()) field[row][column] = '.';
  const std::size_t columns = field.front().size() - 2;
  if (task == 'H') std::cout << field.size() - 2 << ' ' << columns << '\n';
  for (std::size_t row = 1; row + 1 < field.size(); ++row) {
    std::cout << std::string_view(field[row]).substr(1, columns) << '\n';
  }
}

std::string answer(char task, Field& field) {
  const auto is = [task](std::string_view tasks) {
    return tasks.find(task) != std::string_view::npos;
  };
  if (is("EJO")) close_around_ships(field);
  if (task == 'E') return std::to_string(longest_line(field));
  if (task == 'J') return std::to_string(largest_rectangle(field));

  std::size_t count = 0;
  std::size_t largest = 0;
  bool is_legal = true;
  Search search(field);
  search.checks_corners = is("CIN");
  search.for_each_piece(task == 'O' ? '.' : '#', [&](const Ship& ship) {
    ++count;
    largest = std::max(largest, ship.cells);
    const bool is_rectangle = ship.cells == ship.height * ship.width;
    const bool is_thin = ship.height == 1 || ship.width == 1;
    is_legal = is_legal && !ship.touches_another &&
               (task == 'N' || (is_rectangle && (task == 'I' || is_thin)));
  });
  if (is("CIN")) return is_legal ? "YES" : "NO";
  return std::to_string(is("AFL") ? count : largest);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::ios::sync_with_stdio(false);
  const char task = argv[1][0];
  Field field = read_field();
  if (task == 'D' || task == 'H' || task == 'K') {
    shoot(task, field);
  } else {
    std::cout << answer(task, field) << '\n';
  }
}
