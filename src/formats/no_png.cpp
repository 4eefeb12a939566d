// Takes the place of png/ in a build without the image codecs.

#include "base/format.hpp"
#include "formats/board_reader.hpp"
#include "formats/png_writer.hpp"

namespace gridlore {
namespace {

Message no_png_codec() {
  return say({"this build of gridlore has no PNG codec, so another format is needed",
              "в этой сборке gridlore нет кодека PNG, поэтому нужен другой формат"});
}

}  // namespace

std::unique_ptr<RowSource> open_png(Input& input, const ReadOptions& /*options*/) {
  throw Error(ErrorCode::bad_input, no_png_codec(), {input.name(), 1, 1});
}

void write_png(Size /*size*/, PngPixels /*pixels*/,
               const std::function<std::string_view(Index)>& /*row_bytes*/, ByteSink& /*sink*/) {
  throw Error(ErrorCode::bad_argument, no_png_codec());
}

}  // namespace gridlore
