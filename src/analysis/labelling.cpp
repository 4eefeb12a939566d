#include "gridlore/analysis/labelling.hpp"

#include "analysis/run_labeller.hpp"
#include "base/format.hpp"
#include "base/growth.hpp"
#include "grid/bits.hpp"
#include "grid/checks.hpp"

namespace gridlore {
namespace {

constexpr Index cells_between_reports = Index{1} << 21;

void require_spare_labels(Label used) {
  if (used <= RunLabeller::complete / 2 - max_columns) return;
  throw Error(ErrorCode::limit, say({"too many regions for a label image of 32 bits",
                                     "слишком много областей для 32-битной карты меток"}));
}

Count count_runs(const BitGrid& grid, const Monitor& monitor) {
  Count runs = 0;
  BoardRows rows(grid, monitor);
  for (Row row = rows.next(); !row.empty(); row = rows.next()) {
    Word before = 0;
    for (const Word word : row) {
      runs += static_cast<Count>(std::popcount(run_starts(word, before)));
      before = word;
    }
  }
  return runs;
}

void add_areas(RunLabeller& labeller, std::vector<Count>& areas) {
  areas.resize(labeller.label_count());
  const Index* edge = labeller.edges().data();
  for (const Label label : labeller.labels()) {
    areas[label] += static_cast<Count>(edge[1] - edge[0]);
    edge += 2;
  }
}

std::vector<RegionNumber> image_of(const BitGrid& grid, const RegionOptions& options,
                                   const Monitor& monitor) {
  const Size size = grid.size();
  std::vector<RegionNumber> image;
  reserve_within(image, size.area(), options.memory);
  const Labelling labelling(grid, options, monitor);
  const std::size_t width = to_size(size.columns);
  image.resize(to_size(size.rows) * width);
  const Index rows_between_reports = cells_between_reports / size.columns + 1;
  for (Index row = 0; row < size.rows; ++row) {
    if (row % rows_between_reports == 0) {
      monitor.report({Work::writing, to_size(row), to_size(size.rows)});
    }
    labelling.paint_row(row, std::span(image).subspan(to_size(row) * width, width));
  }
  return image;
}

}  // namespace

Labelling::Labelling(const BitGrid& grid, const RegionOptions& options)
    : Labelling(grid, options, {}) {}

// The labeller is never compacted here, so a set's root is the label of its first cell, and
// numbering the roots in order numbers the regions in reading order.
Labelling::Labelling(const BitGrid& grid, const RegionOptions& options, const Monitor& monitor)
    : grid_(&grid) {
  const bool filters = options.min_area > 1;
  // Each run may bring a parent, a union, a number and an area, besides its own label.
  const MemoryLimit memory = options.memory.shared_by(filters ? 7 : 5);
  RunLabeller labeller(grid.size().columns, options.connectivity);
  std::vector<Count> areas;

  options.memory.require(to_size(grid.size().rows), sizeof(std::size_t));
  reserve_within(run_numbers_, count_runs(grid, monitor) + 2 * simd::slack, memory);
  run_numbers_.resize(simd::slack);
  BoardRows rows(grid, monitor);
  for (Row row = rows.next(); !row.empty(); row = rows.next()) {
    require_spare_labels(labeller.label_count());
    labeller.add_row(row);
    const std::span<const Label> labels = labeller.labels();
    first_runs_.push_back(run_numbers_.size());
    run_numbers_.insert(run_numbers_.end(), labels.begin(), labels.end());
    if (filters) add_areas(labeller, areas);
  }
  if (filters) {
    for (const Union made : labeller.unions()) areas[made.root] += areas[made.absorbed];
  }

  std::vector<RegionNumber> numbers;
  reserve_within(numbers, labeller.label_count(), memory);
  numbers.resize(labeller.label_count());
  for (Label label = 0; label < numbers.size(); ++label) {
    const Label root = labeller.root(label);
    const bool is_new = root == label && (!filters || areas[label] >= options.min_area);
    numbers[label] = is_new ? ++count_ : numbers[root];
  }
  for (RegionNumber& run : std::span(run_numbers_).subspan(simd::slack)) run = numbers[run];
  run_numbers_.resize(run_numbers_.size() + simd::slack);
}

void Labelling::paint_row(Index row, std::span<RegionNumber> numbers) const {
  const Index columns = grid_->size().columns;
  require_on_board({row, 0}, {static_cast<Index>(first_runs_.size()), columns});
  require_same_size({1, columns},
                    {1, static_cast<Index>(std::min(numbers.size(), to_size(max_rows)))});
  simd::kernels().paint_runs(grid_->row(row), &run_numbers_[first_runs_[to_size(row)]], numbers);
}

std::vector<RegionNumber> label_image(const BitGrid& grid, const RegionOptions& options) {
  return image_of(grid, options, {});
}

std::vector<RegionNumber> label_image(const AnyBoard& board, const RegionOptions& options,
                                      const Monitor& monitor) {
  if (const BitGrid* const grid = board.grid()) return image_of(*grid, options, monitor);
  return image_of(BitGrid(board, options.memory, monitor), options, monitor);
}

}  // namespace gridlore
