#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "gridlore/base/error.hpp"
#include "gridlore/formats/polarity.hpp"
#include "gridlore/formats/read.hpp"

namespace gridlore {

/// Which cells of a file are filled.
struct Filled {
  enum class Rule : std::uint8_t {
    dark,        ///< Pixels under half as bright as white, or under ReadOptions::threshold.
    light,       ///< All other pixels.
    nonzero,     ///< Any stored value but 0. A palette gives its index.
    opaque,      ///< Pixels with an alpha of half or more.
    values,      ///< The stored values or the colours in `listed`, as parse_filled() takes them.
    characters,  ///< The characters in `listed`. Every character of a text is then a cell.
  };

  Rule rule = Rule::dark;
  std::string listed;
};

/// Takes "dark", "light", "nonzero", "opaque", or a list of values, of ranges with their ends, or
/// of colours: "3,7", "10..20", "0.5..", "#ff0000". Other text is ErrorCode::bad_argument.
[[nodiscard]] Filled parse_filled(std::string_view text);

/// What to take the unexplored cells of a ROS map for.
enum class UnknownCells : std::uint8_t { filled, free };

/// How a file's values become filled and free cells.
struct CellChoice {
  /// By default `dark` for an image, and `nonzero` for an array or a table.
  std::optional<Filled> filled;
  /// By default they are filled.
  std::optional<UnknownCells> unknown;
  /// Swaps filled and free, after all else.
  bool invert = false;
};

/// A sign that the choice of filled cells is not the one that was meant.
struct Hint {
  enum class Kind : std::uint8_t {
    all_alike,        ///< The file has several values, and yet all its cells came out the same.
    dark_background,  ///< The dark pixels look like a background, round light objects.
  };

  Kind kind = Kind::all_alike;
  Message finding;     ///< What was seen, with no advice.
  std::string filled;  ///< A likelier choice, for parse_filled().
};

/// The rows of a file, and what reading them has shown.
class MaskSource : public RowSource {
 public:
  /// How the filled cells look in the file. Any file but an image gives Polarity::dark.
  [[nodiscard]] virtual Polarity polarity() const = 0;

  /// Known once the rows have ended. A choice that is not by luma, nor the default, has none.
  [[nodiscard]] virtual std::optional<Hint> hint() const = 0;
};

/// Opens a file that the one being read names, as a ROS map names its image.
using FileOpener = std::function<std::unique_ptr<ByteSource>(const std::string& name)>;

/// open_board(), with a choice of the filled cells. An option or a choice that cannot apply to the
/// file is ErrorCode::bad_argument. open_mask_file() does the same for a path.
[[nodiscard]] std::unique_ptr<MaskSource> open_mask(ByteSource& source,
                                                    const CellChoice& choice = {},
                                                    const ReadOptions& options = {},
                                                    const FileOpener& open_named = {});

}  // namespace gridlore
