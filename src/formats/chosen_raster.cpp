#include "formats/chosen_raster.hpp"

#include <utility>
#include <vector>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "formats/raster/samples.hpp"
#include "formats/raster/sieve.hpp"
#include "formats/ros/map.hpp"
#include "formats/text/values.hpp"

namespace gridlore {
namespace {

/// The values of a text, as samples.
class TextRaster final : public Raster {
 public:
  /// If `wants_numbers`, characters must be digits, and stand for them.
  TextRaster(std::unique_ptr<ValueSource> values, bool wants_numbers, const std::string& file)
      : values_(std::move(values)) {
    const bool has_characters = values_->type().kind == ValueType::Kind::character;
    reads_digits_ = has_characters && wants_numbers;
    layout_ = {.columns = values_->columns(),
               .sample = reads_digits_ ? ValueType{} : values_->type(),
               .place = {file, 1, 1}};
    if (has_characters && !reads_digits_) layout_.no_data = zero_of(layout_.sample);  // Padding.
  }

  Piece next() override {
    const ValueRow row = values_->next();
    if (row.empty()) return {};
    const Bytes bytes(reinterpret_cast<const std::uint8_t*>(row.data()), row.size());
    return {reads_digits_ ? digits_of(bytes) : bytes, layout_.columns};
  }

 private:
  Bytes digits_of(Bytes codes) {
    digits_.clear();
    with_unsigned(values_->type().bytes, [&]<class Code>(Code) {
      for (std::size_t at = 0; at < codes.size(); at += sizeof(Code)) {
        const auto code = load<Code>(&codes[at]);
        if (code < '0' || code > '9') {
          refuse_choice(say({"--filled needs rows of numbers; choose characters with --chars",
                             "для --filled нужны строки чисел; символы выбирает ключ --chars"}),
                        layout_.place.file);
        }
        digits_.push_back(static_cast<std::uint8_t>(code - '0'));
      }
    });
    return digits_;
  }

  std::unique_ptr<ValueSource> values_;
  bool reads_digits_ = false;
  std::vector<std::uint8_t> digits_;
};

bool has_rule(const CellChoice& choice, Filled::Rule rule) {
  return choice.filled && choice.filled->rule == rule;
}

void require_sound_choice(const CellChoice& choice) {
  if (has_rule(choice, Filled::Rule::values) &&
      parse_filled(choice.filled->listed).rule != Filled::Rule::values) {
    throw Error(ErrorCode::bad_argument, say({"found '{}', expected a list of values",
                                              "найдено «{}»; нужен список значений"},
                                             choice.filled->listed));
  }
  if (has_rule(choice, Filled::Rule::characters) && choice.filled->listed.empty()) {
    throw Error(ErrorCode::bad_argument, say({"--chars needs at least one character",
                                              "ключу --chars нужен хотя бы один символ"}));
  }
}

void require_threshold_fits(FileFormat format, const CellChoice& choice, const std::string& file) {
  if (format == FileFormat::ros) {
    refuse_choice(say({"a ROS map has its own thresholds; --threshold is for its image alone",
                       "у карты ROS свои пороги; ключ --threshold — только для её изображения"}),
                  file);
  }
  if (!is_image(format)) {
    refuse_choice(say({"--threshold is for images; choose this file's cells by value, as in "
                       "--filled 0.5.., or with --chars",
                       "ключ --threshold — для изображений; клетки этого файла выбирайте по "
                       "значению, например --filled 0.5.., или ключом --chars"}),
                  file);
  }
  if (choice.filled && !has_rule(choice, Filled::Rule::dark) &&
      !has_rule(choice, Filled::Rule::light)) {
    refuse_choice(say({"--threshold goes only with --filled dark or --filled light",
                       "ключ --threshold сочетается только с --filled dark и --filled light"}),
                  file);
  }
}

}  // namespace

void require_options_fit(FileFormat format, const CellChoice& choice, const ReadOptions& options,
                         const std::string& file) {
  require_sound_choice(choice);
  if (options.threshold) require_threshold_fits(format, choice, file);
  if (options.no_header && format != FileFormat::text) {
    refuse_choice(say({"--no-header is for a board in plain text, and this format has its own",
                       "ключ --no-header — для поля в простом тексте, а у этого формата свой "
                       "заголовок"}),
                  file);
  }
  if (choice.unknown && format != FileFormat::ros) {
    refuse_choice(say({"--unknown is for a ROS map; name its .yaml file",
                       "ключ --unknown — для карты ROS; укажите её файл .yaml"}),
                  file);
  }
}

std::unique_ptr<Raster> open_chosen_raster(FileFormat format, Input& input,
                                           const CellChoice& choice, const ReadOptions& options,
                                           const FileOpener& open_named) {
  if (format == FileFormat::ros && open_named) {
    return open_ros_map(input, open_named, choice.unknown.value_or(UnknownCells::filled),
                        options.memory);
  }
  if (format != FileFormat::text) return open_raster(format, input, options.memory);
  const bool names_characters = has_rule(choice, Filled::Rule::characters);
  return std::make_unique<TextRaster>(
      names_characters ? open_characters(input, options) : open_text_values(input, options),
      choice.filled && !names_characters, input.name());
}

void fail_advising_chars(const text::MaybeDrawing& error) {
  throw Error(error.code(),
              say({"{} (if every character is a cell, name the filled ones with --chars)",
                   "{} (если каждый символ — клетка, назовите занятые ключом --chars)"},
                  error.cause()),
              error.place());
}

}  // namespace gridlore
