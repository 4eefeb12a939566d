#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/class_folder.hpp"

// What the name of one file or folder says about a task and a pupil.

namespace gridlore::classroom {

struct NameReading {
  std::vector<Task> tasks;  ///< More than one if the name can be read in several ways.
  std::string rest;         ///< May be a pupil's name. Empty for the likes of "main" and "src".
};

/// "A", "taskA", "Задача А", "pupil task A". A lone letter beside other words is not a task here:
/// it may be an initial, or the letter of a class.
[[nodiscard]] NameReading read_folder_name(std::string_view name);

/// The same for a name without its extension, and also "pupil_A", "A_pupil" and "pupil - A".
[[nodiscard]] NameReading read_file_name(std::string_view name);

/// Moodle's "Pupil_123_assignsubmission_file_", which a file's own name may follow.
struct MoodleName {
  std::string pupil;
  std::string number;
  std::string rest;
};

[[nodiscard]] std::optional<MoodleName> read_moodle_name(std::string_view name);

/// Sorts as people expect: "pupil-2" before "Pupil-10".
[[nodiscard]] std::string sorting_key(std::string_view name);

}  // namespace gridlore::classroom
