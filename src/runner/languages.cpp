#include "runner/languages.hpp"

#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "programs/source.hpp"
#include "runner/c_family.hpp"
#include "runner/csharp.hpp"
#include "runner/pascal.hpp"
#include "runner/sandbox.hpp"
#include "runner/scratch_folder.hpp"
#include "runner/source_text.hpp"

namespace gridlore::runner {
namespace {

namespace fs = std::filesystem;

constexpr Tool python_interpreter{"python3", "python3"};
constexpr Tool java_compiler{"javac", "default-jdk-headless"};
constexpr Tool java_machine{"java", "default-jdk-headless"};
constexpr std::array known_tools{c_compiler, cpp_compiler,  pascal_compiler, csharp_compiler,
                                 mono,       java_compiler, java_machine};

/// The python3 on PATH may be a version manager's script, far slower than the Python it starts.
std::string python_behind(const std::string& launcher) {
  const ScratchFolder folder;
  // It is asked in the caller's folder, for which `pyenv local` may have chosen a version.
  const Outcome answer =
      run_job({.command = {"/bin/sh", "-c", R"(cd "$0" && exec "$@")", fs::current_path(), launcher,
                           "-c", "import sys; sys.stdout.write(sys.executable)"},
               .folder = folder.path(),
               .limits = probe_limits});
  if (answer.succeeded() && answer.output.starts_with('/')) return answer.output;
  return find_tool(python_interpreter, true);
}

std::string find_python(bool sandbox) {
  if (sandbox) return find_tool(python_interpreter, true);
  static const std::string python = python_behind(find_tool(python_interpreter, false));
  return python;
}

Recipes python_recipes(const Source& source) {
  const std::string python = find_python(source.settings.sandbox);
  return {{.file = "solution.py",
           .text = programs::python_in_utf8(source.text),
           .compilation = {python, "-S", "-m", "py_compile", "solution.py"},
           .command = {python, "-B", "-X", "utf8", source.build_folder / "solution.py"}}};
}

Recipes java_recipes(const Source& source) {
  const auto& [text, folder, settings] = source;
  // New objects get a small space of their own, so that one array can take the whole limit.
  constexpr std::uint64_t nursery_megabytes = 16;
  const std::uint64_t heap_megabytes = (settings.memory.bytes >> 20U) + nursery_megabytes;
  const std::string utf8 = as_utf8(text);
  const JavaNames names = java_names(utf8);

  Words compilation{find_tool(java_compiler, settings.sandbox)};
  Words command{find_tool(java_machine, settings.sandbox)};
  for (const char* const quick_start :
       {"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"}) {
    compilation.push_back(formatted("-J{}", quick_start));
    command.emplace_back(quick_start);
  }
  compilation.insert(compilation.end(),
                     {"-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", ".", names.file});
  // A short trace keeps the exception's name within the end of stderr that is shown.
  command.insert(
      command.end(),
      {formatted("-Xmx{}m", heap_megabytes), formatted("-Xmn{}m", nursery_megabytes), "-Xss64m",
       "-XX:MaxJavaStackTraceDepth=12", "-DONLINE_JUDGE=true", "-cp", folder, names.main_class});
  return {{.file = names.file,
           .text = utf8,
           .compilation = compilation,
           .command = command,
           .overhead = {Seconds(0.5), MemoryLimit::megabytes(256).bytes}}};
}

struct SourceKind {
  std::string_view extension;
  Recipes (*recipes)(const Source& source);
};

constexpr auto source_kinds = std::to_array<SourceKind>({
    {".py", python_recipes},
    {".c", c_recipes},
    {".C", c_or_cpp_recipes},
    {".cpp", cpp_recipes},
    {".cc", cpp_recipes},
    {".cxx", cpp_recipes},
    {".c++", cpp_recipes},
    {".pas", pascal_recipes},
    {".pp", pascal_recipes},
    {".dpr", delphi_recipes},
    {".lpr", lazarus_recipes},
    {".java", java_recipes},
    {".cs", csharp_recipes},
});

const SourceKind* kind_of_source(const fs::path& path) {
  const std::string as_written = path.extension();
  for (const std::string& extension : {as_written, in_ascii_lowercase(as_written)}) {
    const auto* const kind = std::ranges::find(source_kinds, extension, &SourceKind::extension);
    if (kind != source_kinds.end()) return kind;
  }
  return nullptr;
}

}  // namespace

bool is_source_file(const fs::path& path) {
  return kind_of_source(path) != nullptr;
}

Recipes recipes_for(const fs::path& source, const fs::path& build_folder,
                    const Settings& settings) {
  const SourceKind* const kind = kind_of_source(source);
  if (kind == nullptr) {
    throw Error(ErrorCode::bad_input,
                say({"cannot tell the language; expected .py, .c, .cpp, .cs, .pas or .java",
                     "не удаётся определить язык; ожидалось .py, .c, .cpp, .cs, .pas или .java"}),
                {.file = source});
  }
  return kind->recipes({read_source(source), build_folder, settings});
}

std::string find_program(std::string_view name, bool sandbox) {
  if (name == python_interpreter.name) return find_python(sandbox);
  const auto* const known = std::ranges::find(known_tools, name, &Tool::name);
  return find_tool(known != known_tools.end() ? *known : Tool{.name = name}, sandbox);
}

}  // namespace gridlore::runner
