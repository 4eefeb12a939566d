#include "folders/task_folder.hpp"

#include "base/notation.hpp"
#include "base/prose.hpp"
#include "base/unicode.hpp"
#include "classroom/saved_text.hpp"
#include "folders/entries.hpp"
#include "os/whole_file.hpp"
#include "runner/solution.hpp"

namespace gridlore::folders {
namespace {

namespace fs = std::filesystem;
using own_tasks::TextFile;

/// Names are compared as on Windows, where many a task is written: in any case.
std::optional<fs::path> find_entry(const fs::path& folder, std::string_view name) {
  for (const fs::path& path : visible_entries_in(folder)) {
    if (case_folded(path.filename().string()) == name) return path;
  }
  return std::nullopt;
}

class FolderReader {
 public:
  FolderReader(fs::path folder, FileClaims& claims)
      : folder_(std::move(folder)), claims_(&claims) {}

  [[nodiscard]] own_tasks::Settings settings() const {
    const auto path = find_entry(folder_, "task.toml");
    if (path) return parse_settings(read(*path));
    fail(say({"there is no task.toml; 'gridlore task new' shows what a task's folder holds",
              "нет файла task.toml; что лежит в папке задачи, покажет «gridlore task new»"}));
  }

  [[nodiscard]] Message markdown() const {
    const auto text_of = [&](std::string_view name) {
      const auto path = find_entry(folder_, name);
      return path ? std::optional(read(*path).text) : std::nullopt;
    };
    const auto english = text_of("statement.en.md");
    const auto russian = text_of("statement.ru.md");
    auto shared = text_of("statement.md");
    if (!shared) shared = english ? english : russian;
    if (shared) return {english.value_or(*shared), russian.value_or(*shared)};
    fail(say({"there is no statement.md, statement.en.md or statement.ru.md",
              "нет ни statement.md, ни statement.en.md, ни statement.ru.md"}));
  }

  [[nodiscard]] TextFile solution() const {
    std::vector<std::string> names;
    for (const fs::path& path : visible_entries_in(folder_)) {
      if (case_folded(path.stem().string()) == "solution" && runner::is_source_file(path)) {
        names.push_back(path.filename());
      }
    }
    if (names.size() == 1) return read(folder_ / names.front());
    fail(names.empty()
             ? say({"there is no solution; expected a file such as solution.py or solution.cpp",
                    "нет решения; ожидался файл вроде solution.py или solution.cpp"})
             : say({"there must be one solution, but here are {}",
                    "решение должно быть одно, а здесь есть {}"},
                   list_of(names)));
  }

  [[nodiscard]] std::vector<TextFile> tests() const {
    std::vector<TextFile> tests;
    const auto folder = find_entry(folder_, "tests");
    for (const fs::path& path : folder ? visible_entries_in(*folder) : std::vector<fs::path>()) {
      if (extension_of(path.filename().string()) == "in") tests.push_back(read(path));
    }
    return tests;
  }

 private:
  [[noreturn]] void fail(Message cause) const {
    throw Error(ErrorCode::bad_input, std::move(cause), {.file = folder_});
  }

  [[nodiscard]] TextFile read(const fs::path& path) const {
    constexpr std::uint64_t most_bytes = std::uint64_t{16} << 20U;
    claims_->add(path, FileUse::reads);
    return {path, classroom::decode_saved_text(read_whole_file(path, most_bytes))};
  }

  fs::path folder_;
  FileClaims* claims_;
};

}  // namespace

bool is_task_folder(const fs::path& folder) {
  std::error_code ignored;
  return fs::is_directory(folder, ignored) && find_entry(folder, "task.toml");
}

own_tasks::TaskFiles read_task_folder(const fs::path& folder, FileClaims& claims) {
  const FolderReader reader(folder, claims);
  // Not through links: a task is called what the teacher calls it.
  const fs::path place = (fs::absolute(folder) / "").lexically_normal().parent_path();
  return {.name = printable(place.filename().string()),
          .settings = reader.settings(),
          .markdown = reader.markdown(),
          .solution = reader.solution(),
          .tests = reader.tests()};
}

}  // namespace gridlore::folders
