#include "gridlore/os/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <filesystem>
#include <utility>

#include "base/format.hpp"
#include "os/system_error.hpp"

namespace gridlore {
namespace {

constexpr std::size_t write_buffer_size = std::size_t{128} * 1024;

[[noreturn]] void fail_to_read(const std::string& path, int number) {
  throw_system_error(say({"cannot read", "не удаётся прочитать"}), path, number);
}

[[noreturn]] void fail_to_write(const std::string& path, int number) {
  throw_system_error(say({"cannot write", "не удаётся записать"}), path, number);
}

/// A descriptor of its own for a standard stream, so that it is closed like any other.
int duplicate(int descriptor) {
  return ::fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
}

}  // namespace

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path),
      descriptor_(path == "-" ? duplicate(STDIN_FILENO)
                              : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail_to_read(name_, errno);
}

InputFile::~InputFile() {
  ::close(descriptor_);
}

std::size_t InputFile::read(std::span<char> buffer) {
  for (;;) {
    const ssize_t count = ::read(descriptor_, buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) fail_to_read(name_, errno);
  }
}

OutputFile::OutputFile(const std::string& path) : path_(path == "-" ? "<stdout>" : path) {
  struct stat existing{};
  const bool exists = path != "-" && ::stat(path.c_str(), &existing) == 0;
  if (path == "-") {
    descriptor_ = duplicate(STDOUT_FILENO);
  } else if (exists && !S_ISREG(existing.st_mode)) {
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    // Replace what a link points to, not the link.
    std::error_code ignored;
    if (std::filesystem::is_symlink(path, ignored) && exists) {
      path_ = std::filesystem::canonical(path);
    }
    open_temporary();
    if (exists && descriptor_ >= 0) ::fchmod(descriptor_, existing.st_mode & ACCESSPERMS);
  }
  if (descriptor_ < 0) fail_to_write(path_, errno);
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void OutputFile::open_temporary() {
  static std::atomic<unsigned> serial = 0;
  do {
    temporary_ = std::filesystem::path(path_).replace_filename(
        formatted(".gridlore-{}-{}.tmp", ::getpid(), serial++));
    descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
  } while (descriptor_ < 0 && errno == EEXIST);
}

void OutputFile::write(std::string_view bytes) {
  if (buffer_.size() + bytes.size() > write_buffer_size) {
    write_through(buffer_);
    buffer_.clear();
  }
  if (bytes.size() > write_buffer_size) {
    write_through(bytes);
  } else {
    buffer_ += bytes;
  }
}

void OutputFile::commit() {
  write_through(std::exchange(buffer_, {}));
  if (temporary_.empty()) return;
  if (::close(std::exchange(descriptor_, -1)) != 0) fail_to_write(path_, errno);
  if (::rename(temporary_.c_str(), path_.c_str()) != 0) fail_to_write(path_, errno);
  temporary_.clear();
}

void OutputFile::write_through(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) fail_to_write(path_, errno);
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

}  // namespace gridlore
