#pragma once

// All of gridlore. docs/library.md is the tour.

// IWYU pragma: begin_exports
#include "gridlore/analysis/filters.hpp"
#include "gridlore/analysis/flood.hpp"
#include "gridlore/analysis/labelling.hpp"
#include "gridlore/analysis/line.hpp"
#include "gridlore/analysis/regions.hpp"
#include "gridlore/analysis/space.hpp"
#include "gridlore/formats/bytes.hpp"
#include "gridlore/formats/read.hpp"
#include "gridlore/formats/write.hpp"
#include "gridlore/games/battleship_rules.hpp"
#include "gridlore/games/fifteen.hpp"
#include "gridlore/games/fifteen_solver.hpp"
#include "gridlore/games/fifteen_text.hpp"
#include "gridlore/games/knight.hpp"
#include "gridlore/games/knight_routes.hpp"
#include "gridlore/grid/back_end.hpp"
#include "gridlore/grid/bit_grid.hpp"
#include "gridlore/grid/byte_rows.hpp"
#include "gridlore/grid/error.hpp"
#include "gridlore/grid/geometry.hpp"
#include "gridlore/grid/memory_limit.hpp"
#include "gridlore/grid/row_source.hpp"
#include "gridlore/os/files.hpp"
#include "gridlore/tasks/answer.hpp"
#include "gridlore/tasks/problem.hpp"
#include "gridlore/tasks/task.hpp"
// IWYU pragma: end_exports
