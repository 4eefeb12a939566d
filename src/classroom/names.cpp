#include "classroom/names.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/notation.hpp"
#include "base/unicode.hpp"

namespace gridlore::classroom {
namespace {

constexpr std::string_view name_separators = " _-.";
constexpr std::string_view decimal_digits = "0123456789";

constexpr auto words_for_task =
    std::to_array<std::string_view>({"task", "problem", "zadacha", "zadanie", "задача", "задание"});

constexpr auto words_for_program =
    std::to_array<std::string_view>({"main", "solution", "sol", "program", "prog", "source", "src",
                                     "code", "решение", "программа"});

bool is_one_of(std::span<const std::string_view> words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

/// A stretch of a name that names a task.
struct Mention {
  Task task;
  std::string_view text;
};

/// "task A" and "taskA", anywhere in the name.
std::vector<Mention> announced_tasks(std::string_view name) {
  std::vector<Mention> mentions;
  const std::vector<std::string_view> words = split_words(name, name_separators);
  for (auto word = words.begin(); word != words.end(); ++word) {
    const std::string lowered = case_folded(*word);
    for (const std::string_view prefix : words_for_task) {
      if (!lowered.starts_with(prefix)) continue;
      const bool is_apart = lowered == prefix && word + 1 != words.end();
      const std::string_view last = is_apart ? word[1] : word->substr(prefix.size());
      if (const Task task = exercises::find_exercise(last)) {
        mentions.push_back({task, {word->begin(), last.end()}});
      }
    }
  }
  return mentions;
}

/// "A_pupil" and "pupil - A", but not "Pupil A" or "A. Pupil", as initials are written.
std::vector<Mention> tasks_at_the_ends(std::string_view name) {
  const std::vector<std::string_view> pieces = split_words(name, "_-");
  if (pieces.size() < 2) return {};
  std::vector<Mention> mentions;
  for (const std::string_view piece : {pieces.front(), pieces.back()}) {
    if (const Task task = exercises::find_exercise(trimmed(piece)))
      mentions.push_back({task, piece});
  }
  return mentions;
}

std::string as_pupil(std::string_view text) {
  const std::string lowered = case_folded(text);
  const bool is_nobody =
      is_one_of(words_for_program, lowered) || is_one_of(words_for_task, lowered);
  return std::string(is_nobody ? "" : text);
}

NameReading read_around(std::string_view name, const std::vector<Mention>& mentions) {
  if (const Task task = exercises::find_exercise(trimmed(name))) return {.tasks = {task}};
  if (mentions.empty()) return {.rest = as_pupil(name)};

  const std::string_view text = mentions.back().text;
  const auto start = static_cast<std::size_t>(text.data() - name.data());
  const std::string before(trimmed(name.substr(0, start), name_separators));
  const std::string after(trimmed(name.substr(start + text.size()), name_separators));
  NameReading reading{.rest = as_pupil(trimmed(before + ' ' + after))};
  for (const Mention& mention : mentions) reading.tasks.push_back(mention.task);
  return reading;
}

}  // namespace

NameReading read_folder_name(std::string_view name) {
  return read_around(name, announced_tasks(name));
}

NameReading read_file_name(std::string_view name) {
  const std::vector<Mention> announced = announced_tasks(name);
  return read_around(name, announced.empty() ? tasks_at_the_ends(name) : announced);
}

std::optional<MoodleName> read_moodle_name(std::string_view name) {
  constexpr std::string_view label = "_assignsubmission_file";
  const std::size_t label_start = name.find(label);
  if (label_start == std::string_view::npos) return std::nullopt;
  const std::string_view owner = name.substr(0, label_start);
  const std::size_t gap = owner.find_last_not_of(decimal_digits);
  if (gap == std::string_view::npos || gap == 0 || owner[gap] != '_') return std::nullopt;
  return MoodleName{.pupil = std::string(owner.substr(0, gap)),
                    .number = std::string(owner.substr(gap + 1)),
                    .rest = std::string(trimmed(name.substr(label_start + label.size()), "_"))};
}

std::string sorting_key(std::string_view name) {
  constexpr std::size_t number_width = 20;
  std::string key;
  while (!name.empty()) {
    const std::string_view letters = name.substr(0, name.find_first_of(decimal_digits));
    name.remove_prefix(letters.size());
    const std::string_view number = name.substr(0, name.find_first_not_of(decimal_digits));
    name.remove_prefix(number.size());
    key += case_folded(letters);
    key.append(number_width - std::min(number.size(), number_width), '0');
    key += number;
  }
  return key;
}

}  // namespace gridlore::classroom
