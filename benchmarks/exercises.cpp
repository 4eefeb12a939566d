// `gridlore answer` as a whole process, beside wc and a textbook program.

#include "support/measure.hpp"
#include "support/workloads.hpp"

namespace gridlore::bench {
namespace {

constexpr int rounds = 5;

std::string save_input(const std::string& name, const BitGrid& board,
                       std::optional<Cell> shot = {}) {
  std::string text = formatted("{} {}\n", board.size().rows, board.size().columns) + to_text(board);
  if (shot) text += formatted("{} {}\n", shot->row + 1, shot->column + 1);
  write_file(scratch(name), text);
  return scratch(name);
}

void race_textbook(std::string_view task, std::string_view board, const std::string& input) {
  const Words ours{GRIDLORE_COMMAND, "answer", std::string(task), "--threads", "1"};
  const Words theirs{GRIDLORE_PEERS "/textbook", std::string(task)};
  const double our_peak = peak_megabytes(ours, input, scratch("ours"));
  const double their_peak = peak_megabytes(theirs, input, scratch("theirs"));
  require(read_file(scratch("ours")) == read_file(scratch("theirs")), task);

  const auto times = race(rounds, {[&] { run(ours, input); }, [&] { run(theirs, input); }});
  print_row({std::string(task), std::string(board), formatted("{:.0f}", times[0] * 1e3),
             formatted("{:.1f}", times[1] / times[0]), formatted("{:.1f}", our_peak),
             formatted("{:.0f}", their_peak)});
}

void race_floor(const std::string& title, const std::string& input, const Words& peer, int count) {
  const auto times =
      race(count, {[&] { run({GRIDLORE_COMMAND, "answer", "A", "--threads", "1"}, input); },
                   [&] { run(peer, input); }});
  print_row({title, formatted("{:.2f}", times[0] * 1e3), formatted("{:.2f}", times[1] * 1e3),
             formatted("{:.2f}", times[0] / times[1])});
}

void measure(const Words& /*arguments*/) {
  const BitGrid fleet = generate("fleet");
  GridRows rows(fleet);
  const std::string plain = save_input("fleet", fleet);
  const std::string with_shot = save_input("shot", fleet, largest_region(rows).value().first);

  print_heading("Task A beside the least that a program can do",
                {"board, and peer", "ms", "peer, ms", "times as long"});
  race_floor("fleet, `wc -l`", plain, {"wc", "-l"}, 5 * rounds);
  race_floor("4×6, an empty C++ program",
             save_input("small", parse_board("###.#. ....#. .#..#. .#..#.")),
             {GRIDLORE_PEERS "/empty"}, 100 * rounds);

  print_heading("Beside the textbook program",
                {"task", "board", "ms", "times faster", "peak MB", "textbook, MB"});
  for (const Task& task : all_tasks()) {
    if (task.is_battleship()) {
      race_textbook(task.name, "fleet", task.question == Question::shot ? with_shot : plain);
    }
  }
  race_textbook("K", "spiral", save_input("shot", generate("spiral"), Cell{0, 0}));
}

}  // namespace
}  // namespace gridlore::bench

int main(int argc, char** argv) {
  return gridlore::bench::run_benchmark(argc, argv, gridlore::bench::measure);
}
