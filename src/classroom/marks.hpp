#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/report.hpp"
#include "classroom/class_folder.hpp"

namespace gridlore::classroom {

struct Mark {
  Submission submission;
  std::optional<check::Report> report;  ///< None if it could not be checked.
  Message obstacle;                     ///< Then, why: a missing compiler is not the pupil's error.

  [[nodiscard]] bool is_accepted() const;
  [[nodiscard]] const check::Counterexample* counterexample() const;
  [[nodiscard]] const check::Mistake* cause() const;

  /// The verdict, or "not checked".
  [[nodiscard]] Message outcome() const;
};

/// A row of the table.
struct PupilMarks {
  std::string pupil;
  std::vector<Mark> marks;

  /// Null if nothing was handed in.
  [[nodiscard]] const Mark* find(Task task) const;
  [[nodiscard]] std::size_t solved() const;
};

struct MarkSheet {
  std::vector<Task> tasks;  ///< Those that anyone handed in.
  std::vector<PupilMarks> rows;
  std::vector<UnplacedFile> unplaced;
};

/// The marks come in the order of the rows.
[[nodiscard]] MarkSheet make_sheet(std::vector<Mark> marks, std::vector<UnplacedFile> unplaced);

/// "Pupils: 30. Accepted: 112 of 147."
[[nodiscard]] Message summary_of(const MarkSheet& sheet);

}  // namespace gridlore::classroom
