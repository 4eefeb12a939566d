#include "engine/picked.hpp"

namespace gridlore::page {

classroom::Entry entry_of(const Value& picked) {
  using emscripten::val;
  const std::string path = picked["path"].text();
  const Value file = picked["file"];
  if (!file.is_given()) return {path, classroom::Entry::Kind::folder};

  const std::chrono::milliseconds changed(static_cast<std::int64_t>(file["lastModified"].number()));
  return {.path = path,
          .size = static_cast<std::uint64_t>(file["size"].number()),
          .changed = std::chrono::sys_seconds(std::chrono::floor<std::chrono::seconds>(changed)),
          .read = [file] {
            const val reader = val::global("FileReaderSync").new_();
            return Value(reader.call<val>("readAsArrayBuffer", file.raw())).text();
          }};
}

Message message_in(const Value& words) {
  return {words["en"].text(), words["ru"].text()};
}

}  // namespace gridlore::page
