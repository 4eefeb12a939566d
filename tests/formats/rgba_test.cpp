#include "formats/rgba.hpp"

#include <gmock/gmock.h>

#include "gridlore/base/error.hpp"
#include "gridlore/formats/write.hpp"

namespace gridlore {
namespace {

TEST(Rgba, FillsWhatIsDarkOverWhite) {
  // Two greys round the middle, a dark blue, and a nearly clear black.
  constexpr std::string_view pixels =
      "\x7F\x7F\x7F\xFF\x80\x80\x80\xFF\x01\x01\xFF\xFF\x01\x01\x01\x10";
  EXPECT_EQ(to_text(board_of_rgba(pixels, {2, 2}, std::nullopt)), "#.\n#.\n");
  EXPECT_EQ(to_text(board_of_rgba(pixels, {2, 2}, 129)), "##\n#.\n");
  EXPECT_THROW((void)board_of_rgba(pixels, {2, 3}, std::nullopt), Error);
}

}  // namespace
}  // namespace gridlore
