#include "gridlore/formats/read.hpp"

#include "base/format.hpp"
#include "base/notation.hpp"
#include "formats/board_reader.hpp"

namespace gridlore {
namespace {

/// The likeliest wrong files get a better message than a stray character.
void refuse_other_formats(std::string_view start, const Input& input) {
  for (const auto& [magic, name] : {std::pair("\xFF\xD8\xFF", "JPEG"),
                                    {"GIF8", "GIF"},
                                    {"\x1F\x8B", "gzip"},
                                    {"PK\3\4", "zip (.npz, .xlsx, .docx)"},
                                    {"P7\nWIDTH", "PAM"}}) {
    if (!start.starts_with(magic)) continue;
    throw Error(ErrorCode::bad_input,
                say({"found a {} file, expected text, CSV, PBM, PGM, PPM, PNG, .map or .npy",
                     "это файл {}, а нужен текст, CSV, PBM, PGM, PPM, PNG, .map или .npy"},
                    name),
                {input.name(), 1, 1});
  }
}

InputFormat format_of(Input& input) {
  std::string_view start = input.peek(32).substr(0, 32);
  if (start.starts_with("\x89PNG")) return InputFormat::png;
  if (start.starts_with("\x93NUMPY")) return InputFormat::npy;
  refuse_other_formats(start, input);
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (start.starts_with(byte_order_mark)) start.remove_prefix(byte_order_mark.size());
  const std::vector<std::string_view> words = split_words(start, " \t\r\n\v\f#");
  if (words.empty()) return InputFormat::text;
  if (words.size() > 1 && words[0] == "type" && words[1] == "octile") return InputFormat::map;
  const bool is_netpbm =
      start[0] == 'P' && words[0].size() == 2 && start[1] >= '1' && start[1] <= '6';
  return is_netpbm ? InputFormat::netpbm : InputFormat::text;
}

std::unique_ptr<RowSource> open_format(Input& input, const ReadOptions& options, Trailer* trailer) {
  const InputFormat format = options.format ? *options.format : format_of(input);
  if (format == InputFormat::text || format == InputFormat::csv) {
    return open_text(input, options, trailer);
  }
  if (trailer != nullptr && !trailer->is_optional) {
    throw Error(ErrorCode::bad_input,
                say({"this format holds only a board; expected text, with the board and then {}",
                     "в этом формате есть только поле; нужен текст, где за полем следует {}"},
                    trailer->description),
                {input.name(), 1, 1});
  }
  if (format == InputFormat::netpbm) return open_netpbm(input, options);
  if (format == InputFormat::png) return open_png(input, options);
  return format == InputFormat::map ? open_map(input) : open_npy(input, options);
}

/// A format's reader, with the input that it reads.
class OpenBoard final : public RowSource {
 public:
  OpenBoard(ByteSource& source, const ReadOptions& options, Trailer* trailer)
      : input_(source), rows_(open_format(input_, options, trailer)) {}

  [[nodiscard]] Index columns() const override { return rows_->columns(); }
  Row next() override { return rows_->next(); }

 private:
  Input input_;
  std::unique_ptr<RowSource> rows_;
};

}  // namespace

std::unique_ptr<RowSource> open_board(ByteSource& source, const ReadOptions& options,
                                      Trailer* trailer) {
  return std::make_unique<OpenBoard>(source, options, trailer);
}

std::unique_ptr<RowSource> open_board(ByteSource& source, const ReadOptions& options) {
  return open_board(source, options, nullptr);
}

BitGrid read_board(ByteSource& source, const ReadOptions& options) {
  return BitGrid(*open_board(source, options), options.memory);
}

BitGrid parse_board(std::string_view bytes, const ReadOptions& options) {
  MemorySource source(bytes);
  return read_board(source, options);
}

}  // namespace gridlore
