#pragma once

#include "grid/simd/link_rows.hpp"
#include "grid/simd/pack.hpp"
#include "grid/simd/runs.hpp"
#include "grid/simd/skyline.hpp"

namespace gridlore::simd {

/// The kernels for one processor layer. portable.cpp says what a layer provides.
template <class Cpu>
inline constexpr Kernels kernels_for{
    .count_cells = count_cells<Cpu>,
    .pack_text = pack_text<Cpu>,
    .unpack_text = unpack_text<Cpu>,
    .pack_below = pack_below<Cpu>,
    .link_four = link_rows<Cpu, Connectivity::four>,
    .link_eight = link_rows<Cpu, Connectivity::eight>,
    .list_edges = list_edges<Cpu>,
    .paint_runs = paint_runs<Cpu>,
    .lower_skyline = lower_skyline<Cpu>,
};

}  // namespace gridlore::simd
