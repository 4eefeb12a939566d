#include "gridlore/formats/values.hpp"

#include <bit>
#include <limits>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "formats/chosen_raster.hpp"
#include "formats/option_checks.hpp"
#include "formats/raster/value_rows.hpp"

namespace gridlore {
namespace {

std::unique_ptr<Raster> open_stored_values(Input& input, const CellChoice& choice,
                                           const ReadOptions& options,
                                           const FileOpener& open_named) {
  const FileFormat format = format_of(input, options);
  require_options_fit(format, choice, options, input.name());
  if (!choice.filled && (choice.invert || options.threshold)) {
    refuse_choice(say({"by value, --invert and --threshold need --filled or --chars; "
                       "--background names the value to leave out",
                       "при делении по значениям ключам --invert и --threshold нужен --filled или "
                       "--chars; пропускаемое значение задаёт --background"}),
                  input.name());
  }
  return open_chosen_raster(format, input, choice, options, open_named);
}

/// The values, with the input that they are read from.
class OpenValues final : public ValueSource {
 public:
  OpenValues(ByteSource& source, const ValueChoice& choice, const ReadOptions& options,
             const FileOpener& open_named)
      : input_(source),
        rows_(open_stored_values(input_, choice.cells, options, open_named), choice, options) {}

  [[nodiscard]] Index columns() const override { return rows_.columns(); }
  [[nodiscard]] ValueType type() const override { return rows_.type(); }
  [[nodiscard]] std::optional<ValueBits> background() const override { return rows_.background(); }
  ValueRow next() override {
    return advising_chars([&] { return rows_.next(); });
  }

 private:
  Input input_;
  ValueRows rows_;
};

/// The double with the fewest digits that rounds to the float.
double as_written(float number) {
  for (int digits = 1; digits < std::numeric_limits<float>::max_digits10; ++digits) {
    const auto rounded = parse_decimal(formatted("{:.{}g}", number, digits));
    if (rounded && static_cast<float>(*rounded) == number) return *rounded;
  }
  return parse_decimal(formatted("{:.9g}", number)).value_or(number);
}

std::string spell_colour(ValueType type, ValueBits value) {
  const std::size_t sample_digits = type.bytes / 2;
  std::string text = formatted("#{:0{}x}", value, 4 * sample_digits);
  if (text.ends_with(std::string(sample_digits, 'f'))) text.resize(text.size() - sample_digits);
  return text;
}

}  // namespace

std::unique_ptr<ValueSource> open_values(ByteSource& source, const ValueChoice& choice,
                                         const ReadOptions& options, const FileOpener& open_named) {
  return advising_chars(
      [&] { return std::make_unique<OpenValues>(source, choice, options, open_named); });
}

std::string spell_value(ValueType type, ValueBits value) {
  switch (type.kind) {
    case ValueType::Kind::signed_integer: {
      const std::size_t spare_bits = 64 - 8 * type.bytes;
      return std::to_string(static_cast<std::int64_t>(value << spare_bits) >> spare_bits);
    }
    case ValueType::Kind::floating:
      return formatted("{}",
                       type.bytes == sizeof(float)
                           ? as_written(std::bit_cast<float>(static_cast<std::uint32_t>(value)))
                           : std::bit_cast<double>(value));
    case ValueType::Kind::character:
      return in_utf8(std::u32string(1, static_cast<char32_t>(value)));
    case ValueType::Kind::colour: return spell_colour(type, value);
    default: return std::to_string(value);
  }
}

}  // namespace gridlore
