#include "os/machine.hpp"

#include <sched.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace gridlore {
namespace {

int descriptor_of(Stream stream) {
  return static_cast<int>(stream);
}

}  // namespace

bool is_terminal(Stream stream) {
  return ::isatty(descriptor_of(stream)) != 0;
}

std::optional<Size> terminal_size(Stream stream) {
  winsize window{};
  if (::ioctl(descriptor_of(stream), TIOCGWINSZ, &window) != 0 || window.ws_col == 0) {
    return std::nullopt;
  }
  return Size{window.ws_row, window.ws_col};
}

std::uint64_t physical_memory_bytes() {
  return static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) *
         static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
}

unsigned usable_cores() {
  cpu_set_t cores{};
  if (::sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
  return static_cast<unsigned>(CPU_COUNT(&cores));
}

}  // namespace gridlore
