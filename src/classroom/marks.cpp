#include "classroom/marks.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace gridlore::classroom {

bool Mark::is_accepted() const {
  return report && report->verdict == check::Verdict::accepted;
}

const check::Counterexample* Mark::counterexample() const {
  return report && report->counterexample ? &*report->counterexample : nullptr;
}

const check::Mistake* Mark::cause() const {
  const check::Counterexample* const example = counterexample();
  return example != nullptr && example->cause ? &*example->cause : nullptr;
}

Message Mark::outcome() const {
  return report ? describe(report->verdict) : say({"Not checked", "Не проверено"});
}

const Mark* PupilMarks::find(Task task) const {
  const auto found =
      std::ranges::find(marks, task, [](const Mark& mark) { return mark.submission.task; });
  return found == marks.end() ? nullptr : &*found;
}

std::size_t PupilMarks::solved() const {
  return static_cast<std::size_t>(std::ranges::count_if(marks, &Mark::is_accepted));
}

MarkSheet make_sheet(std::vector<Mark> marks, std::vector<UnplacedFile> unplaced) {
  MarkSheet sheet{.unplaced = std::move(unplaced)};
  for (Mark& mark : marks) {
    if (sheet.rows.empty() || sheet.rows.back().pupil != mark.submission.pupil) {
      sheet.rows.push_back({.pupil = mark.submission.pupil});
    }
    sheet.rows.back().marks.push_back(std::move(mark));
  }
  for (const auto& exercise : exercises::built_in_exercises()) {
    const Task task = exercise.get();
    const auto handed_it_in = [&](const PupilMarks& row) { return row.find(task) != nullptr; };
    if (std::ranges::any_of(sheet.rows, handed_it_in)) sheet.tasks.push_back(task);
  }
  return sheet;
}

Message summary_of(const MarkSheet& sheet) {
  std::size_t handed_in = 0;
  std::size_t accepted = 0;
  for (const PupilMarks& row : sheet.rows) {
    handed_in += row.marks.size();
    accepted += row.solved();
  }
  return say({"Pupils: {}. Solutions accepted: {} of {}. Files not placed: {}.",
              "Учеников: {}. Принято решений: {} из {}. Нераспознанных файлов: {}."},
             sheet.rows.size(), accepted, handed_in, sheet.unplaced.size());
}

}  // namespace gridlore::classroom
