#include "analysis/free_rectangle.hpp"

#include <vector>

#include "grid/bits.hpp"
#include "grid/simd/kernels.hpp"

namespace gridlore {
namespace {

using simd::Skyline;
using simd::WordInRow;

class FreeRectangleFinder {
 public:
  explicit FreeRectangleFinder(Index columns)
      : padding_(~last_word_mask(columns)),
        words_(words_for(columns), filled_word),
        above_(words_),
        top_(words_.size() * word_bits, Skyline::no_top),
        left_(top_.size(), 0),
        right_(top_.size(), Skyline::far_away) {}

  void add_row(Row row) {
    find_bounds(row);
    lower_changed_words();
    ++row_;
  }

  /// A filled row under the board ends every rectangle, and so has it measured.
  Rect finish() {
    std::ranges::fill(words_, filled_word);
    lower_changed_words();
    return best_;
  }

 private:
  static constexpr WordInRow filled_word{all_cells, 0, Skyline::far_away};

  /// A bound that no free cell of the word can reach is left open, so that more words compare as
  /// equal.
  void find_bounds(Row row) {
    Index left_bound = 0;
    for (std::size_t word = 0; word < row.size(); ++word) {
      const Word cells = word + 1 == row.size() ? row[word] | padding_ : row[word];
      words_[word].cells = cells;
      words_[word].left_bound = (cells & 1U) != 0 ? 0 : left_bound;
      if (cells != 0) left_bound = first_column_of(word + 1) - std::countl_zero(cells);
    }
    Index right_bound = first_column_of(row.size());
    for (std::size_t word = row.size(); word-- > 0;) {
      const Word cells = words_[word].cells;
      words_[word].right_bound = (cells >> 63U) != 0 ? Skyline::far_away : right_bound;
      if (cells != 0) right_bound = leftmost(cells, word);
    }
  }

  void lower_changed_words() {
    const auto lower_skyline = simd::kernels().lower_skyline;
    Skyline skyline{top_.data(), left_.data(), right_.data(), best_};
    for (std::size_t word = 0; word < words_.size(); ++word) {
      if (words_[word] != above_[word]) lower_skyline(skyline, word, words_[word], row_);
    }
    best_ = skyline.best;
    above_.swap(words_);
  }

  Word padding_;  ///< The cells past the last column count as filled.
  Index row_ = 0;
  std::vector<WordInRow> words_;
  std::vector<WordInRow> above_;
  std::vector<Index> top_;
  std::vector<Index> left_;
  std::vector<Index> right_;
  Rect best_;
};

}  // namespace

Rect largest_free_rectangle(RowSource& rows) {
  FreeRectangleFinder finder(rows.columns());
  for (Row row = rows.next(); !row.empty(); row = rows.next()) finder.add_row(row);
  return finder.finish();
}

}  // namespace gridlore
