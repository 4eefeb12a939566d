#include "formats/tiff/pages.hpp"

#include <algorithm>
#include <string>

#include "base/format.hpp"
#include "base/notation.hpp"

namespace gridlore {
namespace {

/// ImageJ describes a big stack in one directory, and only its description tells of the rest.
Count pages_by_imagej(const TiffFile& file) {
  const std::string description = file.text_field(TIFFTAG_IMAGEDESCRIPTION);
  if (!description.starts_with("ImageJ=")) return 1;
  constexpr std::string_view key = "images=";
  for (const std::string_view line : split_words(description)) {
    if (line.starts_with(key)) return parse_number<Count>(line.substr(key.size())).value_or(1);
  }
  return 1;
}

/// So does tifffile with a stack that it calls truncated: {"shape": [5, 40, 70], "truncated":
/// true}.
Count pages_by_tifffile(const TiffFile& file) {
  const std::string description = file.text_field(TIFFTAG_IMAGEDESCRIPTION);
  constexpr std::string_view key = R"({"shape": [)";
  if (!description.starts_with(key) ||
      description.find(R"("truncated": true)") == std::string::npos) {
    return 1;
  }
  Count samples = 1;
  for (const std::string_view side : split_words(split(description, "[]")[1], ", ")) {
    samples *= parse_number<Count>(side).value_or(1);
  }
  const Count samples_in_page = Count{file.field<std::uint32_t>(TIFFTAG_IMAGELENGTH)} *
                                file.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH) *
                                file.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
  return samples / std::max<Count>(samples_in_page, 1);
}

}  // namespace

void turn_to_only_page(TiffFile& file) {
  const TiffLibrary& library = libtiff();
  const auto is_page = [&] {
    const auto kind = file.field<std::uint32_t>(TIFFTAG_SUBFILETYPE);
    return (kind & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0;
  };
  const Count stated_pages = std::max(pages_by_imagej(file), pages_by_tifffile(file));
  Count pages = is_page() ? 1 : 0;
  std::uint64_t page = library.TIFFCurrentDirOffset(file.get());
  while (library.TIFFLastDirectory(file.get()) == 0) {
    file.check(library.TIFFReadDirectory(file.get()) != 0);
    if (is_page() && pages++ == 0) page = library.TIFFCurrentDirOffset(file.get());
  }
  pages = std::max({pages, stated_pages, Count{file.field<std::uint32_t>(TIFFTAG_IMAGEDEPTH)}});
  if (pages > 1) {
    file.fail(say({"this TIFF is a stack of {} pages, expected one image; libtiff's tiffsplit "
                   "writes each page to a file",
                   "в этом TIFF несколько страниц ({}), а нужно одно изображение; tiffsplit из "
                   "libtiff запишет каждую в свой файл"},
                  pages));
  }
  if (page != library.TIFFCurrentDirOffset(file.get())) {
    file.check(library.TIFFSetSubDirectory(file.get(), page) != 0);
  }
}

}  // namespace gridlore
