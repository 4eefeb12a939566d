// Any bytes give a result or an Error with a place, the same on every back end.

#include <cstdlib>
#include <gridlore/gridlore.hpp>

namespace {

std::string outcome_of(auto&& read) {
  try {
    return read();
  } catch (const gridlore::Error& error) {
    if (error.place().line == 0) std::abort();
    return error.what();
  }
}

std::string outcomes_of(std::string_view bytes) {
  std::string outcomes = outcome_of([&] {
    const gridlore::BitGrid board = gridlore::parse_board(bytes);
    const std::string text = gridlore::to_text(board);
    if (gridlore::parse_board(text) != board) std::abort();
    return text;
  });
  outcomes += outcome_of([&] {
    gridlore::MemorySource source(bytes);
    return to_text(gridlore::fifteen::read_position(source));
  });
  outcomes += outcome_of([&] {
    gridlore::MemorySource source(bytes);
    const gridlore::battleship::Chart chart = gridlore::battleship::read_chart(source);
    const std::string text = to_text(chart);
    gridlore::MemorySource written(text);
    if (gridlore::battleship::read_chart(written) != chart) std::abort();
    return text;
  });
  for (const std::string_view task : {"K", "line", "knight", "fifteen"}) {
    outcomes += outcome_of([&] { return gridlore::answer(task, bytes); });
  }
  return outcomes;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using gridlore::BackEnd;
  gridlore::use_back_end(BackEnd::portable);
  const std::string expected = outcomes_of({data, size});
  if (gridlore::is_supported(BackEnd::avx2)) {
    gridlore::use_back_end(BackEnd::avx2);
    if (outcomes_of({data, size}) != expected) std::abort();
  }
  return 0;
}
