#include "analysis/free_line.hpp"

#include <vector>

#include "grid/bits.hpp"
#include "grid/simd/kernels.hpp"

namespace gridlore {
namespace {

class FreeLineFinder {
 public:
  explicit FreeLineFinder(Index columns)
      : columns_(columns),
        above_(words_for(columns) + 1),
        free_(above_),
        free_since_(to_size(columns)),
        edges_(to_size(columns) + 1 + simd::slack) {}

  void add_row(Row row) {
    above_.swap(free_);
    invert_row(row, columns_, free_);
    measure_across();
    measure_down();
    ++row_;
  }

  Rect finish() {
    above_.swap(free_);
    std::ranges::fill(free_, 0);
    measure_down();
    return best_;
  }

 private:
  void measure_across() {
    const std::size_t count = simd::kernels().list_edges(free_, edges_.data());
    for (std::size_t edge = 0; edge < count; edge += 2) {
      offer({row_, edges_[edge], 1, edges_[edge + 1] - edges_[edge]});
    }
  }

  /// Only the columns that differ from the row above need a look.
  void measure_down() {
    for (std::size_t word = 0; word < free_.size(); ++word) {
      for_each_column(free_[word] ^ above_[word], word, [this](Index column) {
        Index& since = free_since_[to_size(column)];
        const Index ended = is_filled(above_, column) ? row_ - since : 0;
        offer({since, column, ended, 1});
        since = row_;
      });
    }
  }

  void offer(Rect line) {
    if (line.area() > best_.area()) best_ = line;
  }

  Index columns_;
  Index row_ = 0;
  std::vector<Word> above_;  ///< Set bits are free cells here, and a guard word ends each row.
  std::vector<Word> free_;
  std::vector<Index> free_since_;
  std::vector<Index> edges_;
  Rect best_;
};

}  // namespace

Rect longest_free_line(RowSource& rows) {
  FreeLineFinder finder(rows.columns());
  for (Row row = rows.next(); !row.empty(); row = rows.next()) finder.add_row(row);
  return finder.finish();
}

}  // namespace gridlore
