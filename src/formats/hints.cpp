#include "formats/hints.hpp"

#include "base/format.hpp"
#include "formats/raster/sieve.hpp"
#include "grid/bits.hpp"
#include "grid/simd/kernels.hpp"

namespace gridlore {

void HintFinder::add(Row row) {
  filled_in_last_row_ = simd::kernels().count_cells(row);
  filled_ += filled_in_last_row_;
  if (rows_++ == 0) filled_in_first_row_ = filled_in_last_row_;
  filled_row_ends_ += (row.front() & 1U) + (is_filled(row, layout_->columns - 1) ? 1 : 0);
}

std::optional<Hint> HintFinder::hint(bool has_several_values) const {
  if (!has_several_values || layout_->sample.kind == ValueType::Kind::character) return {};
  const Count area = rows_ * to_size(layout_->columns);
  // Zeros beside no data are rightly all free.
  if (filled_ == area || (filled_ == 0 && layout_->tones)) {
    return Hint{Hint::Kind::all_alike,
                say({"the file has several values, but all its cells were read alike",
                     "в файле несколько значений, но все его клетки прочитаны одинаково"}),
                likelier_choice(Hint::Kind::all_alike)};
  }
  if (!layout_->tones || user_knows_polarity_ || !has_dark_background()) return {};
  return Hint{Hint::Kind::dark_background,
              say({"dark pixels are the filled cells, and here they look like a background",
                   "заняты тёмные пиксели, а здесь они похожи на фон"}),
              likelier_choice(Hint::Kind::dark_background)};
}

/// Objects may touch the edge, or crowd the image. A thin frame is no background.
bool HintFinder::has_dark_background() const {
  const Count columns = to_size(layout_->columns);
  const Count area = rows_ * columns;
  const Count edge = 2 * (rows_ + columns);
  const Count filled_edge = filled_in_first_row_ + filled_in_last_row_ + filled_row_ends_;
  return filled_edge == edge ? filled_ > area / 4 : filled_edge > edge / 2 && filled_ > area / 2;
}

std::string HintFinder::likelier_choice(Hint::Kind kind) const {
  if (!layout_->tones) return layout_->sample.kind == ValueType::Kind::floating ? "0.5.." : "2..";
  const bool is_all_light = (filled_ == 0) != fills_light_;
  if (is_all_light && has_alpha(*layout_)) return "opaque";
  const bool holds_labels = kind == Hint::Kind::all_alike || !layout_->tones->palette.empty();
  if (!holds_labels) return "light";
  if (!is_all_light) return "nonzero";
  // Nothing is dark, so the objects are what is not quite white.
  const Tones& tones = *layout_->tones;
  const bool has_a_white = tones.palette.empty() && !tones.zero_is_white &&
                           layout_->sample.kind != ValueType::Kind::floating;
  return has_a_white ? formatted("..{}", tones.maximum - 1) : "nonzero";
}

}  // namespace gridlore
