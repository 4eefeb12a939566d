#include "bindings/arguments.hpp"
#include "bindings/source.hpp"
#include "bindings/subjects.hpp"
#include "gridlore/analysis/clean.hpp"
#include "gridlore/analysis/flood.hpp"

namespace gridlore::python {
namespace {

/// The grid that make(board, monitor) gives, as an array of bool.
nb::object mask_made_from(nb::handle mask, unsigned threads, const auto& make) {
  const Source source(mask);
  const BitGrid grid = source.ask_of_mask(make);
  return array_of_mask(grid, source.shape().value_or(grid.size()), threads);
}

nb::object read_mask(nb::handle file) {
  return mask_made_from(file, 1, [](const AnyBoard& board, const Monitor& monitor) {
    return BitGrid(board, machine_memory(), monitor);
  });
}

/// `options` comes with only which regions stay.
nb::object cleaned_mask(nb::handle mask, CleanOptions options, nb::handle connectivity,
                        nb::handle threads) {
  options.connectivity = connectivity_in(connectivity);
  options.threads = threads_in(threads);
  options.memory = machine_memory();
  return mask_made_from(mask, options.threads, [&](const AnyBoard& board, const Monitor& monitor) {
    return clean(board, options, monitor).cells;
  });
}

nb::object without_small_regions(nb::handle mask, nb::handle min_area, nb::handle connectivity,
                                 nb::handle threads) {
  return cleaned_mask(mask, {.min_area = integer_in<Count>(min_area, "min_area")}, connectivity,
                      threads);
}

nb::object with_largest_regions(nb::handle mask, nb::handle count, nb::handle connectivity,
                                nb::handle threads) {
  return cleaned_mask(mask, {.keep = integer_in<Count>(count, "count")}, connectivity, threads);
}

nb::object with_holes_filled(nb::handle mask, nb::handle threads) {
  const CleanOptions options{.threads = threads_in(threads), .memory = machine_memory()};
  return mask_made_from(mask, options.threads, [&](const AnyBoard& board, const Monitor& monitor) {
    return fill_holes(board, options, monitor);
  });
}

nb::object flooded_cells(nb::handle mask, nb::handle cell, nb::handle connectivity) {
  const Cell start = cell_in(cell, "cell");
  const Connectivity neighbours = connectivity_in(connectivity);
  return mask_made_from(mask, 1, [&](const AnyBoard& board, const Monitor& monitor) {
    return flood_from(board, start, neighbours, machine_memory(), monitor);
  });
}

}  // namespace

void bind_masks(nb::module_& module) {
  define(module, "read", read_mask);
  define(module, "remove_small", without_small_regions);
  define(module, "keep_largest", with_largest_regions);
  define(module, "fill_holes", with_holes_filled);
  define(module, "flood", flooded_cells);
}

}  // namespace gridlore::python
