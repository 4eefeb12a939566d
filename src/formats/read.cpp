#include "gridlore/formats/read.hpp"

#include "formats/board_reader.hpp"

namespace gridlore {
namespace {

/// A format's reader, with the input that it reads.
class OpenBoard final : public RowSource {
 public:
  OpenBoard(ByteSource& source, const ReadOptions& options, Trailer* trailer)
      : input_(source), rows_(open_text(input_, options, trailer)) {}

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
