#include "folders/mark_files.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "classroom/csv_report.hpp"
#include "classroom/html_report.hpp"
#include "classroom/page_files.hpp"
#include "classroom/pupil_page.hpp"
#include "os/system_error.hpp"
#include "os/whole_file.hpp"

namespace gridlore::folders {
namespace {

/// The pages in a folder, by name.
struct EarlierPages {
  std::vector<std::string> ours;
  std::vector<std::string> foreign;
};

bool is_our_page(const std::filesystem::path& path) try {
  constexpr std::uint64_t most_bytes = std::uint64_t{256} << 20U;
  return is_regular_file(symlink_status(path)) &&
         classroom::is_sealed(path.filename().native(), read_whole_file(path, most_bytes));
} catch (const Error&) {
  return false;
}

EarlierPages pages_in(const std::filesystem::path& folder) {
  EarlierPages pages;
  std::error_code no_such_folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder, no_such_folder)) {
    if (case_folded(entry.path().extension().native()) != ".html") continue;
    (is_our_page(entry) ? pages.ours : pages.foreign).push_back(entry.path().filename());
  }
  return pages;
}

}  // namespace

MarkFiles::MarkFiles(const std::filesystem::path& folder, FileClaims& claims)
    : folder_(folder),
      table_(folder / classroom::table_file),
      report_(folder / classroom::report_file),
      pages_(folder / classroom::pages_folder) {
  claims.add(table_, FileUse::writes);
  claims.add(report_, FileUse::writes);
  for (const std::string& page : pages_in(pages_).ours) {
    claims.add(pages_ / page, FileUse::writes);
  }
}

std::vector<std::filesystem::path> MarkFiles::paths() const {
  std::vector paths{folder_, table_, report_};
  for (const std::string& page : pages_in(pages_).ours) paths.push_back(pages_ / page);
  return paths;
}

void MarkFiles::prepare() const {
  for (const std::filesystem::path& folder : {folder_, pages_}) {
    std::error_code error;
    create_directories(folder, error);
    if (error) {
      throw_system_error(say({"cannot make the folder", "не удаётся создать папку"}), folder,
                         error.value());
    }
  }
  for (const std::filesystem::path& path : {table_, report_}) {
    const OutputFile never_committed(path);
  }
}

std::vector<Message> MarkFiles::write(classroom::MarkSheet& sheet, Language language) const {
  auto [stale, foreign] = pages_in(pages_);
  name_pages(sheet, foreign);
  write_whole_file(table_, to_csv(sheet, language));
  write_whole_file(report_, to_html(sheet, language));
  for (const classroom::PupilMarks& row : sheet.rows) {
    write_whole_file(pages_ / row.page,
                     classroom::sealed(row.page, pupil_page(sheet, row, language)));
    std::erase(stale, row.page);
  }
  for (const std::string& page : stale) std::filesystem::remove(pages_ / page);
  std::vector<Message> warnings;
  warnings.reserve(foreign.size());
  for (const std::string& page : foreign) {
    warnings.push_back(
        say({"{} is not a result of this marking; it is someone's own, so it is kept",
             "{} не относится к этой проверке; файл кем-то создан или изменён и оставлен"},
            printable((pages_ / page).native())));
  }
  return warnings;
}

Message MarkFiles::summary() const {
  return say(
      {"Table: {}\nReport: {}\nPupils' pages: {}", "Таблица: {}\nОтчёт: {}\nСтраницы учеников: {}"},
      printable(table_.native()), printable(report_.native()), printable(pages_.native()));
}

}  // namespace gridlore::folders
