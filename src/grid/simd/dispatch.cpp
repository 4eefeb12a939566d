#include <atomic>

#include "base/format.hpp"
#include "grid/simd/kernels.hpp"
#include "gridlore/grid/back_end.hpp"

namespace gridlore {
namespace {

#if defined(__x86_64__)

bool has_avx2() {
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

simd::Kernels fastest_kernels() {
  simd::Kernels table = simd::avx2_kernels();
  // AMD before Zen 3 runs pext in microcode, and linking rows leans on it.
  if (__builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h")) {
    table.link_four = simd::portable_kernels().link_four;
    table.link_eight = simd::portable_kernels().link_eight;
  }
  return table;
}

#else

bool has_avx2() {
  return false;
}

simd::Kernels fastest_kernels() {
  return simd::portable_kernels();
}

#endif

std::atomic<BackEnd>& chosen_back_end() {
  static std::atomic<BackEnd> chosen = has_avx2() ? BackEnd::avx2 : BackEnd::portable;
  return chosen;
}

}  // namespace

bool is_supported(BackEnd back_end) {
  return back_end == BackEnd::portable || has_avx2();
}

BackEnd active_back_end() {
  return chosen_back_end().load(std::memory_order_relaxed);
}

void use_back_end(BackEnd back_end) {
  if (!is_supported(back_end)) {
    throw Error(ErrorCode::bad_argument,
                say({"this processor has no AVX2", "этот процессор не поддерживает AVX2"}));
  }
  chosen_back_end().store(back_end, std::memory_order_relaxed);
}

const simd::Kernels& simd::kernels() {
  if (active_back_end() == BackEnd::portable) {
    static const Kernels portable = portable_kernels();
    return portable;
  }
  static const Kernels fastest = fastest_kernels();
  return fastest;
}

}  // namespace gridlore
