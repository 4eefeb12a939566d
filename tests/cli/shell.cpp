#include "cli/shell.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>

#include "base/format.hpp"
#include "support/boards.hpp"

namespace gridlore::test {

nlohmann::json Outcome::json() const {
  EXPECT_TRUE(nlohmann::json::accept(out)) << out << err;
  return nlohmann::json::parse(out, nullptr, false);
}

void Shell::SetUp() {
  std::string name = std::filesystem::temp_directory_path() / "gridlore-test-XXXXXX";
  ASSERT_NE(::mkdtemp(name.data()), nullptr);
  root_ = name;
  std::filesystem::create_directory(folder());
  std::filesystem::create_directory_symlink(GRIDLORE_ROOT "/examples", folder() / "examples");
}

void Shell::TearDown() {
  std::filesystem::remove_all(root_);
}

Outcome Shell::run(const std::string& command, const std::string& input) {
  write("../command", command);
  write("../in", input);
  const std::string line = formatted(
      "cd '{}' && env -u LC_ALL -u LC_MESSAGES -u NO_COLOR LANG=C TERM=xterm PATH='{}':\"$PATH\" "
      "XDG_CACHE_HOME=\"$PWD/../cache\" bash ../command <../in >../out 2>../err",
      folder().string(), GRIDLORE_BINARY_DIR);
  const int status = std::system(line.c_str());  // NOLINT(cert-env33-c,concurrency-mt-unsafe)
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

Outcome Shell::run_on_terminal(const std::string& command, const std::string& input) {
  write("../terminal-command", "stty rows 40 cols 80\n" + command);
  return run("script --quiet --return --command 'bash ../terminal-command' /dev/null", input);
}

void Shell::write(const std::string& name, const std::string& bytes) {
  std::filesystem::create_directories((folder() / name).parent_path());
  std::ofstream(folder() / name, std::ios::binary) << bytes;
}

std::string Shell::read(const std::string& name) const {
  return read_file(folder() / name);
}

bool Shell::exists(const std::string& name) const {
  return std::filesystem::exists(folder() / name);
}

}  // namespace gridlore::test
