#include "runner/languages.hpp"

#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "runner/sandbox.hpp"
#include "runner/scratch_folder.hpp"
#include "runner/source_text.hpp"

namespace gridlore::runner {
namespace {

namespace fs = std::filesystem;

constexpr Tool python_interpreter{"python3", "python3"};
constexpr Tool c_compiler{"gcc", "gcc"};
constexpr Tool cpp_compiler{"g++", "g++"};
constexpr Tool pascal_compiler{"fpc", "fp-compiler"};
constexpr Tool java_compiler{"javac", "default-jdk-headless"};
constexpr Tool java_machine{"java", "default-jdk-headless"};
constexpr std::array known_tools{c_compiler, cpp_compiler, pascal_compiler, java_compiler,
                                 java_machine};

/// The python3 on PATH may be a version manager's script, far slower than the Python it starts.
std::string python_behind(const std::string& launcher) {
  const ScratchFolder folder;
  const Outcome answer =
      run_job({.command = {launcher, "-c", "import sys; sys.stdout.write(sys.executable)"},
               .folder = folder.path(),
               .limits = {Seconds(10), MemoryLimit::megabytes(1024).bytes, 1U << 20U}});
  if (answer.succeeded() && answer.output.starts_with('/')) return answer.output;
  return find_tool(python_interpreter, true);
}

std::string find_python(bool sandbox) {
  if (sandbox) return find_tool(python_interpreter, true);
  static const std::string python = python_behind(find_tool(python_interpreter, false));
  return python;
}

Recipe python_recipe(const std::string& text, const fs::path& folder, const Settings& settings) {
  const std::string python = find_python(settings.sandbox);
  return {.file = "solution.py",
          .text = without_coding_line(as_utf8(text)),
          .compilations = {{python, "-S", "-m", "py_compile", "solution.py"}},
          .command = {python, "-B", "-X", "utf8", folder / "solution.py"}};
}

// C, C++ and Pascal keep their CP1251, in which a Cyrillic letter still fits a char.

Recipe c_recipe(const std::string& text, const fs::path& folder, const Settings& settings) {
  return {.file = "solution.c",
          .text = text,
          .compilations = {{find_tool(c_compiler, settings.sandbox), "-std=gnu17", "-O2", "-w",
                            "-DONLINE_JUDGE", "-o", "solution", "solution.c", "-lm"}},
          .command = {folder / "solution"}};
}

Recipe cpp_recipe(const std::string& text, const fs::path& folder, const Settings& settings) {
  return {.file = "solution.cpp",
          .text = text,
          .compilations = {{find_tool(cpp_compiler, settings.sandbox), "-std=gnu++20", "-O2", "-w",
                            "-DONLINE_JUDGE", "-o", "solution", "solution.cpp"}},
          .command = {folder / "solution"}};
}

Recipe pascal_recipe(const std::string& text, const fs::path& folder, const Settings& settings) {
  const std::string compiler = find_tool(pascal_compiler, settings.sandbox);
  Recipe recipe{.file = "solution.pas", .text = text, .command = {folder / "solution"}};
  for (const char* const dialect : {"-Mfpc", "-Mobjfpc", "-Mdelphi"}) {
    recipe.compilations.push_back(
        {compiler, dialect, "-O2", "-l-", "-v0", "-ve", "-dONLINE_JUDGE", "solution.pas"});
  }
  return recipe;
}

Recipe java_recipe(const std::string& text, const fs::path& folder, const Settings& settings) {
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
  return {.file = names.file,
          .text = utf8,
          .compilations = {compilation},
          .command = command,
          .overhead = {Seconds(0.5), MemoryLimit::megabytes(256).bytes}};
}

struct SourceKind {
  std::string_view extension;
  Recipe (*recipe)(const std::string& text, const fs::path& folder, const Settings& settings);
};

constexpr auto source_kinds = std::to_array<SourceKind>({
    {".py", python_recipe},
    {".c", c_recipe},
    {".cpp", cpp_recipe},
    {".cc", cpp_recipe},
    {".cxx", cpp_recipe},
    {".pas", pascal_recipe},
    {".pp", pascal_recipe},
    {".dpr", pascal_recipe},
    {".lpr", pascal_recipe},
    {".java", java_recipe},
});

const SourceKind* kind_of_source(const fs::path& path) {
  std::string extension = path.extension();
  for (char& letter : extension) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  const auto* const kind = std::ranges::find(source_kinds, extension, &SourceKind::extension);
  return kind != source_kinds.end() ? kind : nullptr;
}

}  // namespace

bool is_source_file(const fs::path& path) {
  return kind_of_source(path) != nullptr;
}

Recipe recipe_for(const fs::path& source, const fs::path& build_folder, const Settings& settings) {
  const SourceKind* const kind = kind_of_source(source);
  if (kind == nullptr) {
    throw Error(ErrorCode::bad_input,
                say({"cannot tell the language; expected .py, .c, .cpp, .pas or .java",
                     "не удаётся определить язык; ожидалось .py, .c, .cpp, .pas или .java"}),
                {.file = source});
  }
  return kind->recipe(read_source(source), build_folder, settings);
}

std::string find_program(std::string_view name, bool sandbox) {
  if (name == python_interpreter.name) return find_python(sandbox);
  const auto* const known = std::ranges::find(known_tools, name, &Tool::name);
  return find_tool(known != known_tools.end() ? *known : Tool{.name = name}, sandbox);
}

}  // namespace gridlore::runner
