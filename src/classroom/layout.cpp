#include "classroom/layout.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "classroom/names.hpp"

namespace gridlore::classroom {
namespace {

/// What a whole path says.
struct PathReading {
  std::filesystem::path file;
  std::vector<Task> tasks;           ///< No two alike.
  std::vector<std::string> folders;  ///< Those that may be a pupil's, outermost first.
  std::string own_name;              ///< What the file's name has besides a task.
  std::optional<MoodleName> moodle;
};

PathReading read_path(const std::filesystem::path& file, Task only_task) {
  PathReading path{.file = file};
  if (only_task != nullptr) path.tasks.push_back(only_task);
  const auto take_in = [&](const std::filesystem::path& part, auto read_name) {
    std::string name = printable(part.string());
    if (const auto moodle = read_moodle_name(name)) {
      path.moodle = moodle;
      name = moodle->rest;
    }
    const NameReading reading = read_name(name);
    for (Task task : reading.tasks) {
      if (std::ranges::count(path.tasks, task) == 0) path.tasks.push_back(task);
    }
    return reading.rest;
  };
  for (const std::filesystem::path& folder : file.parent_path()) {
    std::string name = take_in(folder, read_folder_name);
    if (!name.empty()) path.folders.push_back(std::move(name));
  }
  path.own_name = take_in(file.stem(), read_file_name);
  return path;
}

std::optional<Message> doubt_about(const PathReading& path) {
  if (path.tasks.empty()) {
    return say({"the path names no task; name the file like A.py or pupil_A.py, or pass --task",
                "в пути нет задачи; назовите файл вроде A.py или ученик_A.py либо укажите --task"});
  }
  if (path.tasks.size() > 1) {
    return say({"it may be for task {} or for task {}", "это может быть и задача {}, и задача {}"},
               path.tasks[0]->name(), path.tasks[1]->name());
  }
  if (!path.moodle && path.folders.empty() && path.own_name.empty()) {
    return say({"the path names no pupil", "в пути нет имени ученика"});
  }
  return std::nullopt;
}

/// A folder around everything is the class's, unless it is the only name that some file has.
void drop_wrapping_folders(std::vector<PathReading>& paths) {
  const auto is_wrapped = [&](const PathReading& path) {
    return !path.folders.empty() && path.folders.front() == paths.front().folders.front() &&
           (path.folders.size() > 1 || !path.own_name.empty());
  };
  while (!paths.empty() && is_wrapped(paths.front()) && std::ranges::all_of(paths, is_wrapped)) {
    for (PathReading& path : paths) path.folders.erase(path.folders.begin());
  }
}

/// Moodle numbers a pupil anew in each assignment, so two numbers are two pupils only within a task
/// or a folder.
std::set<std::string> moodle_namesakes(const std::vector<PathReading>& paths) {
  std::set<std::string> namesakes;
  for (const PathReading& path : paths) {
    const auto is_namesake = [&](const PathReading& other) {
      return other.moodle && other.moodle->pupil == path.moodle->pupil &&
             other.moodle->number != path.moodle->number &&
             (other.tasks == path.tasks ||
              other.file.parent_path().parent_path() == path.file.parent_path().parent_path());
    };
    if (path.moodle && std::ranges::any_of(paths, is_namesake)) {
      namesakes.insert(path.moodle->pupil);
    }
  }
  return namesakes;
}

std::string pupil_of(const PathReading& path, const std::set<std::string>& namesakes) {
  if (const auto& moodle = path.moodle) {
    if (!namesakes.contains(moodle->pupil)) return moodle->pupil;
    return formatted("{} ({})", moodle->pupil, moodle->number);
  }
  std::filesystem::path folders;
  for (const std::string& folder : path.folders) folders /= folder;
  return folders.empty() ? path.own_name : folders.string();
}

auto place_in_table(const Submission& submission) {
  const exercises::ExerciseList& list = exercises::built_in_exercises();
  const auto column =
      std::ranges::find(list, submission.task, &exercises::ExerciseList::value_type::get) -
      list.begin();
  return std::tuple(sorting_key(submission.pupil), submission.pupil, column);
}

}  // namespace

ClassFolder place_sources(const Listing& listing, Task only_task) {
  ClassFolder folder{.unplaced = listing.others};
  std::vector<PathReading> paths;
  for (const std::filesystem::path& file : listing.sources) {
    PathReading path = read_path(file, only_task);
    if (const auto doubt = doubt_about(path)) {
      folder.unplaced.push_back({file, *doubt});
    } else {
      paths.push_back(std::move(path));
    }
  }
  drop_wrapping_folders(paths);
  // Of two files the first is marked, and that should be A.py or main.cpp, not "A - copy.py".
  std::ranges::sort(paths, {}, [](const PathReading& path) {
    return std::pair(!path.own_name.empty(), path.file);
  });

  const std::set<std::string> namesakes = moodle_namesakes(paths);
  std::map<decltype(place_in_table({})), Submission> table;
  for (const PathReading& path : paths) {
    const Submission submission{pupil_of(path, namesakes), path.tasks.front(), path.file};
    const auto [first, is_first] = table.emplace(place_in_table(submission), submission);
    if (is_first) continue;
    folder.unplaced.push_back(
        {path.file,
         say({"{} has another file for task {}, which is marked: {}",
              "у ученика «{}» есть другой файл по задаче {}, проверяется он: {}"},
             submission.pupil, submission.task->name(), printable(first->second.file.string()))});
  }
  for (const auto& entry : table) folder.submissions.push_back(entry.second);
  std::ranges::sort(folder.unplaced, {}, &UnplacedFile::file);
  return folder;
}

}  // namespace gridlore::classroom
