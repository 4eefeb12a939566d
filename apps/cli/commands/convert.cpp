#include <algorithm>

#include "base/notation.hpp"
#include "cli/board_input.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "gridlore/formats/write.hpp"

namespace gridlore::cli {
namespace {

constexpr Option output_format{
    "output-format",
    "txt|csv|pbm|png|svg|npy|map",
    {"the format of OUT, in place of its extension", "формат OUT вместо его расширения"}};

OutputFormat format_for(const std::string& path, const Arguments& arguments) {
  using enum OutputFormat;
  const auto formats = {text, csv, pbm, png, svg, npy, map};
  if (const auto given = arguments.choice(output_format, formats)) return *given;
  if (path == "-") return text;
  const std::vector<std::string_view> names = split(output_format.value, "|");
  const auto name = std::ranges::find(names, extension_of(path));
  if (name != names.end()) return formats.begin()[name - names.begin()];
  fail_usage(say({"cannot tell a format from the name '{}'; expected it to end in {}",
                  "по имени «{}» не определить формат; нужно расширение {}"},
                 path, output_format.value));
}

ExitCode run_convert(Context& context) {
  const std::string& path = context.arguments().operands()[1];
  const OutputFormat format = format_for(path, context.arguments());
  if (path == "-" && context.wants_json()) {
    fail_usage(say({"--json needs stdout, so OUT must be a file",
                    "с ключом --json stdout занят, и OUT должен быть файлом"}));
  }
  BoardInput board(context);
  const BitGrid& grid = board.hold(1);
  OutputFile file(path);
  write_board(grid, format, file);
  file.commit();
  if (context.wants_json()) {
    context.console().print(Json::object({{"rows", grid.size().rows},
                                          {"columns", grid.size().columns},
                                          {"filled", grid.count_filled()}}));
  }
  return ExitCode::answered;
}

}  // namespace

Command convert_command() {
  return {
      .name = "convert",
      .summary = {"write a board in another format", "записать поле в другом формате"},
      .details = {"Writes each cell as one character, element or pixel. Filled cells are '#', 1, "
                  "'@' or black.",
                  "Записывает каждую клетку одним символом, элементом или пикселем. Занятые клетки "
                  "— «#», 1, «@» или чёрные."},
      .operands = {{"IN",
                    {"a board in any format that gridlore reads; '-' is stdin",
                     "поле в любом формате, который читает gridlore; «-» — stdin"},
                    Operand::Need::required,
                    FileUse::reads},
                   {"OUT",
                    {"a .txt, .csv, .pbm, .png, .svg, .npy or .map file; '-' is stdout",
                     "файл .txt, .csv, .pbm, .png, .svg, .npy или .map; «-» — stdout"},
                    Operand::Need::required,
                    FileUse::rewrites}},
      .options = options::with_reading({output_format, options::json}),
      .examples = {"convert city.map city.png", "convert mask.npy - --invert"},
      .run = run_convert,
  };
}

}  // namespace gridlore::cli
