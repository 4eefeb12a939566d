#include "runner/run_folder.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>

#include "runner/descriptor.hpp"

namespace gridlore::runner {
namespace {

namespace fs = std::filesystem;

/// `word` is in lowercase ASCII.
bool is_spelling_of(std::string_view word, std::string_view text) {
  return std::ranges::equal(word, text, [](char small, char letter) {
    return letter == small || (letter >= 'A' && letter <= 'Z' && letter - 'A' + 'a' == small);
  });
}

std::set<std::string_view> spellings_of(std::string_view word, std::string_view text) {
  std::set<std::string_view> spellings;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view piece = text.substr(at, word.size());
    if (is_spelling_of(word, piece)) spellings.insert(piece);
  }
  return spellings;
}

}  // namespace

InputNames input_names_in(std::string_view program) {
  const auto whole = spellings_of("input.txt", program);
  InputNames names(whole.begin(), whole.end());
  // Each name costs every run a file, so parts are joined only if no name is there whole.
  if (names.empty()) {
    for (const std::string_view extension : spellings_of(".txt", program)) {
      for (const std::string_view stem : spellings_of("input", program)) {
        names.insert(std::string(stem).append(extension));
      }
    }
  }
  names.insert("input.txt");
  return names;
}

void RunFolder::put(const std::string& name, std::string_view contents) const {
  constexpr int flags = O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC;
  const Descriptor file(::open((path() / name).c_str(), flags, 0666));
  if (file.number() < 0) fail_to_start(name, errno);
  fill(file, contents);
}

std::string RunFolder::answer(std::size_t most) const {
  std::set<fs::path> files;  // In order, so that the choice among several never varies.
  std::error_code error;
  for (fs::directory_iterator entry(path(), error); entry != fs::end(entry);
       entry.increment(error)) {
    if (is_spelling_of("output.txt", entry->path().filename().native())) files.insert(*entry);
  }
  for (const fs::path& file : files) {
    std::string contents = untrusted_contents_of(file, most);
    if (!contents.empty()) return contents;
  }
  return {};
}

bool RunFolder::try_to_empty() const {
  std::error_code error;
  for (fs::directory_iterator entry(path(), error); entry != fs::end(entry);
       entry.increment(error)) {
    if (::unlink(entry->path().c_str()) != 0) return false;
  }
  return !error;
}

}  // namespace gridlore::runner
