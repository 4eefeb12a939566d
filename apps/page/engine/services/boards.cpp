#include "engine/service.hpp"
#include "gridlore/formats/read.hpp"

namespace gridlore::page {
namespace {

Value read_any_board(const Value& request) {
  const std::string bytes = request["contents"].text();
  MemorySource source(bytes, request["name"].text());
  // The page keeps a byte for each cell, where the core keeps a bit.
  return read_board(source, {.memory = page_memory.shared_by(64)});
}

const Service read_board_service("readBoard", read_any_board);

}  // namespace
}  // namespace gridlore::page
