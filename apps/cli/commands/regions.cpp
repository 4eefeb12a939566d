#include "cli/board_input.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "explain/maps.hpp"
#include "gridlore/formats/write.hpp"

namespace gridlore::cli {
namespace {

constexpr Option count_flag{
    "count", "", {"print only how many there are", "вывести только их число"}};
constexpr Option largest_flag{
    "largest", "", {"print only the largest area", "вывести только наибольшую площадь"}};
constexpr Option connectivity{
    "connectivity",
    "4|8",
    {"join cells by sides (4, the default), or by corners too (8)",
     "связывать клетки по сторонам (4, по умолчанию) или ещё и по углам (8)"}};
constexpr Option min_area{
    "min-area",
    "N",
    {"leave out regions of fewer than N cells", "пропускать области меньше N клеток"}};
constexpr Option labels{"labels",
                        "FILE.npy",
                        {"also save each cell's region number, with 0 for none",
                         "также сохранить номер области каждой клетки; 0 — вне областей"},
                        FileUse::writes};

void save_labels_and_picture(BoardInput& board, const RegionOptions& options,
                             const Context& context) {
  const BitGrid& grid = board.hold(explain::boards_in_a_picture);
  const std::optional<Region> largest = largest_region(board.rows(SweepCost::places), options);
  const Labelling labelling(grid, options, context.monitor());
  if (const auto path = context.arguments().text(labels)) {
    OutputFile file(*path);
    write_npy(
        grid.size(), [&](Index row, auto numbers) { labelling.paint_row(row, numbers); }, file);
    file.commit();
  }
  if (context.wants_picture()) context.save(explain::picture_of_regions(grid, labelling, largest));
}

ExitCode run_regions(Context& context) {
  const Arguments& arguments = context.arguments();
  arguments.forbid_together(count_flag, largest_flag);
  if (arguments.has(labels) && !arguments.text(labels)->ends_with(".npy")) {
    arguments.fail_value(labels, say({"a name that ends in .npy", "имя с расширением .npy"}));
  }
  RegionOptions options{
      .connectivity = arguments.choice(connectivity, {Connectivity::four, Connectivity::eight})
                          .value_or(Connectivity::four),
      .min_area = arguments.number<Count>(min_area, 0).value_or(1),
      .threads = context.sweep_threads(),
      .memory = context.memory()};
  BoardInput board(context);
  if (arguments.has(labels) || context.wants_picture()) {
    save_labels_and_picture(board, options, context);
  }

  Console& console = context.console();
  if (!arguments.has(count_flag) && !arguments.has(largest_flag)) {
    options.memory = options.memory.shared_by(2);  // The list is copied as it grows.
    const std::vector<Region> regions = list_regions(board.rows(SweepCost::places), options);
    console.clear_progress();
    (context.wants_json() ? explain::write_json : explain::write_csv)(regions, console.output());
  } else if (arguments.has(count_flag) && !context.wants_json()) {
    console.write(formatted("{}\n", count_regions(board.rows(SweepCost::count), options)));
  } else {
    const RegionSummary summary = summarize_regions(board.rows(SweepCost::areas), options);
    console.print(context.wants_json() ? explain::summary_as_json(summary) : Json(summary.largest));
  }
  return ExitCode::answered;
}

}  // namespace

Command regions_command() {
  return {
      .name = "regions",
      .summary = {"count, measure or list the filled regions of a map or mask",
                  "сосчитать, измерить или перечислить занятые области карты или маски"},
      .details = {"Prints a CSV line for each connected region of filled cells: its number, area, "
                  "bounding box and first cell, in reading order of first cells. Cells count from "
                  "0. In an image, dark pixels are filled. --count and --largest stream, in memory "
                  "that follows the width.",
                  "Выводит строку CSV для каждой связной области занятых клеток: номер, площадь, "
                  "охватывающий прямоугольник и первую клетку, в порядке чтения первых клеток. "
                  "Счёт клеток от 0. В изображении заняты тёмные пиксели. С ключами --count и "
                  "--largest расход памяти зависит только от ширины."},
      .operands = {options::board_file},
      .options = options::with_reading({count_flag, largest_flag, connectivity, options::invert,
                                        min_area, labels, options::picture, options::json}),
      .examples = {"regions mask.png --count",
                   "regions city.map --invert --min-area 100 --picture streets.png"},
      .run = run_regions,
  };
}

}  // namespace gridlore::cli
