#pragma once

#include "engine/choice.hpp"
#include "gridlore/formats/write.hpp"

namespace gridlore::page {

/// The bytes of a file with the board, in the format that has this extension.
[[nodiscard]] inline Value file_of_board(const BitGrid& board, const Value& extension) {
  using enum OutputFormat;
  StringSink file;
  write_board(
      board,
      choice_of<OutputFormat>(
          extension, {{"txt", text}, {"csv", csv}, {"pbm", pbm}, {"npy", npy}, {"map", map}}),
      file);
  return Value::of_bytes(file.text());
}

}  // namespace gridlore::page
