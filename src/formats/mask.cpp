#include "gridlore/formats/mask.hpp"

#include <utility>
#include <vector>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "formats/board_reader.hpp"
#include "formats/chosen_raster.hpp"
#include "formats/hints.hpp"
#include "formats/option_checks.hpp"
#include "formats/raster/sieved_rows.hpp"
#include "formats/raster/value_list.hpp"
#include "grid/bits.hpp"

namespace gridlore {
namespace {

Polarity polarity_of(const Sieve& sieve, const std::optional<Filled>& filled) {
  // Black passes for opaque, but masks that are cut from alpha are white.
  if (filled && filled->rule == Filled::Rule::opaque) return Polarity::light;
  if (!filled || filled->rule == Filled::Rule::dark) return Polarity::dark;
  return filled->rule == Filled::Rule::light ? Polarity::light : sieve.polarity();
}

class OpenMask final : public MaskSource {
 public:
  OpenMask(ByteSource& source, const CellChoice& choice, const ReadOptions& options,
           const FileOpener& open_named, Trailer* trailer)
      : input_(source), inverts_(choice.invert) {
    const FileFormat format = format_of(input_, options);
    require_options_fit(format, choice, options, input_.name());
    const std::optional<Filled>& filled = choice.filled;
    if (format == FileFormat::text && (!filled || filled->rule == Filled::Rule::nonzero)) {
      rows_ = open_text(input_, options, trailer);
      return;
    }
    require_no_trailer(trailer, input_);
    std::unique_ptr<Raster> raster =
        open_chosen_raster(format, input_, choice, options, open_named);
    const RasterLayout& layout = raster->layout();
    Sieve sieve = filled ? chosen_sieve(layout, *filled, options.threshold)
                         : usual_sieve(layout, options.threshold);
    if (layout.tones && (polarity_of(sieve, filled) == Polarity::light) != inverts_) {
      polarity_ = Polarity::light;
    }
    const bool is_by_luma =
        filled && (filled->rule == Filled::Rule::dark || filled->rule == Filled::Rule::light);
    if ((!filled || is_by_luma) && format != FileFormat::ros) {
      hints_.emplace(layout, choice, options);
    }
    auto rows = std::make_unique<SievedRows>(std::move(raster), std::move(sieve), options.memory);
    sieved_ = rows.get();
    rows_ = std::move(rows);
  }

  [[nodiscard]] Index columns() const override { return rows_->columns(); }
  [[nodiscard]] Polarity polarity() const override { return polarity_; }

  [[nodiscard]] std::optional<Hint> hint() const override {
    return hints_ && has_ended_ ? hints_->hint(sieved_->has_several_values()) : std::nullopt;
  }

  Row next() override {
    const Row row = advising_chars([&] { return rows_->next(); });
    has_ended_ = row.empty();
    if (has_ended_) return row;
    if (hints_) hints_->add(row);
    if (!inverts_) return row;
    inverted_.resize(row.size());
    invert_row(row, columns(), inverted_);
    return inverted_;
  }

 private:
  Input input_;
  std::unique_ptr<RowSource> rows_;
  const SievedRows* sieved_ = nullptr;
  std::optional<HintFinder> hints_;
  Polarity polarity_ = Polarity::dark;
  bool inverts_;
  bool has_ended_ = false;
  std::vector<Word> inverted_;
};

}  // namespace

Filled parse_filled(std::string_view text) {
  using enum Filled::Rule;
  for (const auto& [name, rule] :
       {std::pair("dark", dark), {"light", light}, {"nonzero", nonzero}, {"opaque", opaque}}) {
    if (text == name) return {rule};
  }
  const std::optional<ValueList> list = parse_value_list(text);
  if (list && (list->ranges.empty() || list->colours.empty())) return {values, std::string(text)};
  throw Error(ErrorCode::bad_argument,
              say({"--filled: found '{}', expected dark, light, nonzero, opaque, values such as "
                   "3,7 or 10..20 or 0.5.., or colours such as '#ff0000'",
                   "--filled: найдено «{}»; ожидалось: dark, light, nonzero, opaque, значения вида "
                   "3,7 или 10..20 или 0.5.. либо цвета вида «#ff0000»"},
                  printable(text, 40)));
}

std::unique_ptr<MaskSource> open_mask(ByteSource& source, const CellChoice& choice,
                                      const ReadOptions& options, const FileOpener& open_named,
                                      Trailer* trailer) {
  return advising_chars(
      [&] { return std::make_unique<OpenMask>(source, choice, options, open_named, trailer); });
}

std::unique_ptr<MaskSource> open_mask(ByteSource& source, const CellChoice& choice,
                                      const ReadOptions& options, const FileOpener& open_named) {
  return open_mask(source, choice, options, open_named, nullptr);
}

}  // namespace gridlore
