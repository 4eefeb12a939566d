#include "os/machine.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "os/cgroup.hpp"

namespace gridlore {
namespace {

const CgroupLimits& own_limits() {
  static const CgroupLimits limits = read_cgroup_limits("/");
  return limits;
}

}  // namespace

std::string environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value != nullptr ? value : "";
}

std::uint64_t usable_memory_bytes() {
  const auto physical = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) *
                        static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
  return std::min(physical, own_limits().memory_bytes);
}

unsigned usable_cores() {
  cpu_set_t cores{};
  if (::sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
  const auto allowed = static_cast<std::uint64_t>(CPU_COUNT(&cores));
  return static_cast<unsigned>(std::min(allowed, own_limits().cores));
}

}  // namespace gridlore
