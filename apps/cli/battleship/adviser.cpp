// Advice in a game on paper.

#include "base/notation.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "cli/battleship/dialogue.hpp"
#include "cli/battleship/wording.hpp"
#include "os/whole_file.hpp"

namespace gridlore::cli {
namespace {

class Adviser {
 public:
  Adviser(Context& context, const GameSettings& settings, std::optional<std::string> save_to)
      : context_(&context), settings_(&settings), save_to_(std::move(save_to)) {}

  void follow(const battleship::Chart& start, const std::string& file) {
    battleship::Odds odds = count_odds(start, settings_->fleet, settings_->counting);
    if (odds.arrangements == 0) {
      throw Error(ErrorCode::bad_input, why_nothing_fits(odds, *settings_), {file});
    }
    turns_.push_back({start, std::move(odds), {}});
    save();
    show();
    if (now().odds.best) show_help();
    while (!has_quit_) take_turn();
    report_result();
  }

 private:
  struct Turn {
    battleship::Chart chart;
    battleship::Odds odds;
    Message shot;  ///< The one that led here.
  };

  [[nodiscard]] Console& console() const { return context_->console(); }
  [[nodiscard]] Stream stream() const { return context_->dialogue_stream(); }
  [[nodiscard]] const Turn& now() const { return turns_.back(); }

  void take_turn() {
    if (!now().odds.best) {
      const Message prompt =
          say({"Enter ends; 'undo' goes back: ", "Enter — закончить, «отмена» — вернуть ход: "});
      has_quit_ =
          turns_.size() == 1 || parse_request(console().ask(prompt).value_or("")) != Request::undo;
      if (!has_quit_) undo();
      return;
    }
    const std::optional<std::string> line =
        console().ask(say({"Shot and result: ", "Выстрел и результат: "}));
    has_quit_ = !line;
    if (line && !line->empty()) console().forgive_slip([&] { obey(*line); });
  }

  void obey(std::string_view line) {
    switch (parse_request(line)) {
      case Request::none: take_shot(line); break;
      case Request::help: show_help(); break;
      case Request::hint: show(); break;
      case Request::undo: undo(); break;
      case Request::quit: has_quit_ = true;
    }
  }

  /// The line is a cell, a result, or both.
  void take_shot(std::string_view line) {
    const std::size_t last_word = line.find_last_of(" \t,:0123456789") + 1;
    std::optional<battleship::Report> report = parse_report(line.substr(last_word));
    const std::string_view before = trimmed(line.substr(0, last_word), " \t,:");
    const bool has_two_parts =
        last_word < line.size() && before.find_first_not_of("0123456789") != std::string_view::npos;
    if (has_two_parts && !report) {
      fail_usage(say({"found '{}', expected miss, hit or sunk",
                      "найдено «{}»; ожидалось: мимо, ранен или убит"},
                     printable(line.substr(last_word), 24)));
    }
    // A letter alone is more likely a column without its row, or a call for help.
    if (report && before.empty() && character_count(line) > 1) {
      record(*now().odds.best, *report);
      return;
    }
    const Cell cell =
        parse_new_shot(has_two_parts ? before : line, now().chart, settings_->alphabet);
    if (!has_two_parts) report = ask_for_report(cell);
    if (report) record(cell, *report);
  }

  std::optional<battleship::Report> ask_for_report(Cell cell) {
    for (;;) {
      const std::optional<std::string> line =
          console().ask(say({"{}: miss, hit or sunk? ", "{}: мимо, ранен или убит? "},
                            cell_name(cell, settings_->alphabet)));
      has_quit_ = !line || parse_request(*line) == Request::quit;
      if (has_quit_ || parse_request(*line) == Request::undo) return std::nullopt;
      if (const auto report = parse_report(*line)) return report;
    }
  }

  void record(Cell cell, battleship::Report report) {
    Turn next{now().chart, {}, describe_shot(cell, report, settings_->alphabet)};
    next.chart.record_shot(cell, report);
    next.odds = count_odds(next.chart, settings_->fleet, settings_->counting);
    if (next.odds.arrangements == 0) {
      fail_usage(say(
          {"{} That cannot be. {}\nIt is not recorded. If an earlier shot was wrong, type 'undo'.",
           "{} Так не бывает. {}\nВыстрел не записан. Если ошибка была раньше, введите «отмена»."},
          next.shot, why_nothing_fits(next.odds, *settings_)));
    }
    turns_.push_back(std::move(next));
    show(say({"Recorded {}", "Записан выстрел {}"}, now().shot));
    save();
  }

  void undo() {
    if (turns_.size() == 1) fail_usage(say({"there is no shot to take back", "отменять нечего"}));
    const Message news = say({"Took back {}", "Отменён выстрел {}"}, now().shot);
    turns_.pop_back();
    show(news);
    save();
  }

  void show(const std::optional<Message>& news = {}) const {
    Explanation explanation = explain_odds(now().chart, now().odds, *settings_);
    if (news) explanation.reasons.push_back(*news);
    console().write("\n", stream());
    console().print(explanation, stream());
  }

  void show_help() const {
    const Message help =
        say({"Type each shot and its result: '{} miss', 'hit' or 'sunk'. A result alone is for the "
             "best shot. 'undo' takes a shot back, and 'quit' ends.",
             "Вводите каждый выстрел и результат: «{} мимо», «ранен» или «убит». Результат без "
             "клетки относится к лучшему выстрелу. «отмена» — вернуть ход, «выход» — закончить."},
            cell_name(*now().odds.best, settings_->alphabet));
    console().write(wrapped(help.in(console().language())), stream());
  }

  /// After each change, so that even Ctrl-C loses nothing.
  void save() const {
    if (context_->wants_picture()) {
      context_->save(explain_odds(now().chart, now().odds, *settings_).picture);
    }
    if (save_to_) write_whole_file(*save_to_, to_text(now().chart));
  }

  void report_result() const {
    const std::string chart = to_text(now().chart);
    const bool is_finished = !now().odds.best;
    const Count shots = now().chart.shots();
    if (context_->wants_json()) {
      console().print(Json::object(
          {{"finished", is_finished}, {"shots", shots}, {"chart", json_lines(chart)}}));
    } else if (is_finished) {
      console().print(say({"Shots: {}", "Выстрелов: {}"}, shots));
    } else if (!save_to_ && turns_.size() > 1) {
      console().print(say({"To go on later, keep these lines in a file for --resume:",
                           "Чтобы продолжить позже, сохраните эти строки в файл для --resume:"}));
      console().write(chart);
    }
  }

  Context* context_;
  const GameSettings* settings_;
  std::optional<std::string> save_to_;
  std::vector<Turn> turns_;
  bool has_quit_ = false;
};

}  // namespace

void advise(Context& context, const GameSettings& settings,
            const std::optional<std::string>& resume_from,
            const std::optional<std::string>& save_to) {
  const battleship::Chart start = resume_from ? settings.read_chart(*context.open(*resume_from))
                                              : battleship::Chart(settings.size);
  Adviser(context, settings, save_to).follow(start, resume_from.value_or(""));
}

}  // namespace gridlore::cli
