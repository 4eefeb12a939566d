#pragma once

#include <array>
#include <functional>
#include <gridlore/gridlore.hpp>
#include <string_view>

namespace gridlore::bench {

inline constexpr Index usual_side = 8192;

/// All but "city", which is a map that the user gives.
inline constexpr std::array<std::string_view, 9> generated_workloads{
    "r10", "r50", "r60", "r90", "g4", "g16", "fleet", "checker", "spiral"};

/// One of generated_workloads, the same on every run. docs/performance.md describes them.
[[nodiscard]] BitGrid generate(std::string_view name, Size size = {usual_side, usual_side});

/// Visits each generated workload, and then "city", tiled from the file `map` unless that is empty.
void for_each_workload(const std::string& map, Size size,
                       const std::function<void(std::string_view, BitGrid)>& visit);

/// `tile`, repeated and cut to the size from `corner` on.
[[nodiscard]] BitGrid tiled(const BitGrid& tile, Size size, Cell corner = {});

}  // namespace gridlore::bench
