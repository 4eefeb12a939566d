#include "classroom/html_report.hpp"

#include <algorithm>

#include "base/notation.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "classroom/html.hpp"
#include "explain/explanation.hpp"

namespace gridlore::classroom {
namespace {

constexpr std::string_view report_style = R"(
body { font: 16px/1.45 system-ui, sans-serif; color: #1c2128; background: #fff;
       max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.5rem; border-bottom: 2px solid #d0d7de }
h4 { margin: 0 0 .5rem }
small { color: #57606a; font-weight: normal; margin-left: .75rem }
a { color: inherit }
table { border-collapse: collapse; margin-bottom: .75rem }
th, td { border: 1px solid #d0d7de; padding: .25rem .6rem; text-align: left; vertical-align: top }
thead { background: #f6f8fa }
.accepted { background: #dafbe1 }
.failed { background: #ffebe9 }
.unchecked { background: #fff8c5 }
.scrolls { overflow-x: auto }
article { border: 1px solid #d0d7de; border-radius: 6px; padding: 1rem; margin: 1rem 0;
          break-inside: avoid }
article:target { outline: 3px solid #0969da }
.beside { display: flex; flex-wrap: wrap; gap: 1rem 2rem; align-items: flex-start }
.beside > * { max-width: 100% }
svg { height: auto }
pre { margin: 0; max-height: 24rem; overflow: auto }
mark { background: #ffc1ba; font-weight: bold; text-decoration: underline }
)";

/// Pupils whose programs fail one task in one way.
struct MistakeGroup {
  std::string heading;
  std::vector<const Mark*> marks;
};

Message heading_for(const Mark& mark) {
  if (const check::Mistake* const cause = mark.cause()) {
    return say({"The program {}", "Программа {}"}, cause->description);
  }
  if (mark.counterexample() == nullptr) return mark.outcome();
  return say({"{}, cause unknown", "{}, причина неизвестна"}, mark.outcome());
}

/// The commonest mistake first, as the one to go over in class.
std::vector<MistakeGroup> group_by_mistake(const MarkSheet& sheet, Task task, Language language) {
  std::vector<MistakeGroup> groups;
  for (const PupilMarks& row : sheet.rows) {
    const Mark* const mark = row.find(task);
    if (mark == nullptr || mark->is_accepted()) continue;
    const std::string heading = heading_for(*mark).in(language);
    auto group = std::ranges::find(groups, heading, &MistakeGroup::heading);
    if (group == groups.end()) group = groups.insert(group, {.heading = heading});
    group->marks.push_back(mark);
  }
  std::ranges::sort(groups, {}, [](const MistakeGroup& group) {
    return std::pair(-std::ssize(group.marks), group.heading);
  });
  return groups;
}

std::string anchor_of(const Mark& mark) {
  std::string anchor = "file-";
  for (const char byte : mark.submission.file.string()) {
    anchor += formatted("{:02x}", static_cast<unsigned char>(byte));
  }
  return anchor;
}

Html with_differences_marked(const check::ComparedLine& line) {
  Html marked;
  std::string_view rest = line.actual;
  for (const char sign : line.marks) {
    // A mark past the end stands for a character that is missing.
    const std::size_t bytes = rest.empty() ? 0 : decode_first(rest).bytes;
    const Html character = Html::text(rest.empty() ? " " : rest.substr(0, bytes));
    marked += sign == '^' ? character.inside("mark") : character;
    rest.remove_prefix(bytes);
  }
  return marked + Html::text(rest);
}

class ReportPage {
 public:
  ReportPage(const MarkSheet& sheet, Language language) : sheet_(&sheet), language_(language) {}

  [[nodiscard]] std::string document() const {
    const Message title = say({"Marks", "Результаты проверки"});
    Html body = text(title).inside("h1") + text(summary_of(*sheet_)).inside("p") + table();
    body += unplaced_files();
    for (Task task : sheet_->tasks) body += failures_in(task);
    return body.page(title, report_style, language_);
  }

 private:
  [[nodiscard]] Html text(const Message& message) const {
    return Html::text(message.in(language_));
  }

  [[nodiscard]] Html heading_cell(Phrase heading) const { return text(heading()).inside("th"); }

  [[nodiscard]] Html cell(const Mark* mark) const {
    if (mark == nullptr) return Html::text("—").inside("td");
    const std::string file = printable(mark->submission.file.string());
    const Html outcome = text(mark->outcome());
    if (mark->is_accepted()) return outcome.inside("td", {{"class", "accepted"}, {"title", file}});
    return outcome.inside("a", {{"href", '#' + anchor_of(*mark)}})
        .inside("td", {{"class", mark->report ? "failed" : "unchecked"}, {"title", file}});
  }

  [[nodiscard]] Html table() const {
    Html heading = heading_cell({"Pupil", "Ученик"});
    for (Task task : sheet_->tasks) heading += Html::text(task->name()).inside("th");
    heading += heading_cell({"Solved", "Решено"});

    Html rows;
    for (const PupilMarks& row : sheet_->rows) {
      Html cells = Html::text(row.pupil).inside("th", {{"scope", "row"}});
      for (Task task : sheet_->tasks) cells += cell(row.find(task));
      rows += (cells + Html::text(std::to_string(row.solved())).inside("td")).inside("tr");
    }
    const Html content = heading.inside("tr").inside("thead") + rows.inside("tbody");
    return content.inside("table").inside("div", {{"class", "scrolls"}});
  }

  [[nodiscard]] Html unplaced_files() const {
    if (sheet_->unplaced.empty()) return {};
    Html items;
    for (const auto& [file, reason] : sheet_->unplaced) {
      const Html name = Html::text(printable(file.string())).inside("code");
      items += (name + Html::text(": ") + text(reason)).inside("li");
    }
    return text(say({"Files not placed", "Нераспознанные файлы"})).inside("h2") +
           items.inside("ul");
  }

  [[nodiscard]] Html failures_in(Task task) const {
    const std::vector<MistakeGroup> groups = group_by_mistake(*sheet_, task, language_);
    if (groups.empty()) return {};
    Html section = text(say({"Task {}", "Задача {}"}, task->name())).inside("h2");
    for (const auto& [heading, marks] : groups) {
      std::vector<std::string> pupils;
      Html cards;
      for (const Mark* const mark : marks) {
        pupils.push_back(mark->submission.pupil);
        cards += card(*mark);
      }
      section += Html::text(heading).inside("h3");
      section += text(say({"Pupils ({}): {}", "Ученики ({}): {}"}, pupils.size(), list_of(pupils)))
                     .inside("p");
      section += cards;
    }
    return section.inside("section");
  }

  [[nodiscard]] Html card(const Mark& mark) const {
    const Submission& submission = mark.submission;
    const Html file = Html::text(printable(submission.file.string())).inside("small");
    Html content = (Html::text(submission.pupil) + file).inside("h4");
    if (!mark.report) {
      content += text(say({"This says nothing of the program: {}", "Дело не в программе: {}"},
                          mark.obstacle))
                     .inside("p");
    } else if (const check::Counterexample* const example = mark.counterexample()) {
      content += counterexample(submission.task, *example);
    } else {
      content +=
          listing({"The compiler said", "Сообщение компилятора"}, mark.report->compiler_output);
    }
    return content.inside("article", {{"id", anchor_of(mark)}});
  }

  [[nodiscard]] Html counterexample(Task task, const check::Counterexample& example) const {
    const Html picture = Html::drawing(task->explain(example.test.problem, {}).picture, language_);
    Html content =
        (picture + listing({"Input", "Ввод"}, example.test.input) + outputs(task, example))
            .inside("div", {{"class", "beside"}});
    if (example.run.failure) {
      content += text(say({"How it ended: {}", "Чем закончился запуск: {}"}, example.run.ending))
                     .inside("p");
    }
    if (!trimmed(example.run.errors).empty()) {
      content += listing({"The end of its stderr", "Конец вывода в stderr"}, example.run.errors);
    }
    if (!example.is_minimal) {
      content += text(say({"A smaller input may fail too: the search for one ran out of time.",
                           "Ошибка может проявиться и на меньшем вводе: на поиск не хватило "
                           "времени."}))
                     .inside("p");
    }
    return content;
  }

  [[nodiscard]] Html outputs(Task task, const check::Counterexample& example) const {
    Html expected;
    Html actual;
    for (const check::ComparedLine& line : compare_lines(*task, example)) {
      expected += (Html::text(line.expected) + Html::text("\n")).inside("span");
      actual += (with_differences_marked(line) + Html::text("\n")).inside("span");
    }
    const Html heading =
        heading_cell({"Expected", "Ожидалось"}) + heading_cell({"Actual", "Получено"});
    const Html cells = expected.inside("pre").inside("td") + actual.inside("pre").inside("td");
    return (heading.inside("tr").inside("thead") + cells.inside("tr"))
        .inside("table")
        .inside("div", {{"class", "scrolls"}});
  }

  [[nodiscard]] Html listing(Phrase heading, std::string_view lines) const {
    const Html content = Html::text(lines).inside("pre").inside("td").inside("tr");
    return (heading_cell(heading).inside("tr").inside("thead") + content)
        .inside("table")
        .inside("div", {{"class", "scrolls"}});
  }

  const MarkSheet* sheet_;
  Language language_;
};

}  // namespace

std::string to_html(const MarkSheet& sheet, Language language) {
  return ReportPage(sheet, language).document();
}

}  // namespace gridlore::classroom
