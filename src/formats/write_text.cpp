#include "grid/bits.hpp"
#include "grid/simd/kernels.hpp"
#include "gridlore/formats/write.hpp"

namespace gridlore {

void write_text(const BitGrid& grid, ByteSink& sink) {
  const std::size_t columns = to_size(grid.size().columns);
  std::string line(columns + 1, '\n');
  for (Index row = 0; row < grid.size().rows; ++row) {
    simd::kernels().unpack_text(grid.row(row), {}, std::span(line).first(columns));
    sink.write(line);
  }
}

std::string to_text(const BitGrid& grid) {
  StringSink sink;
  write_text(grid, sink);
  return sink.text();
}

}  // namespace gridlore
