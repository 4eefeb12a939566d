find_package(fmt 8 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GRIDLORE_SPNG REQUIRED IMPORTED_TARGET GLOBAL spng)

gridlore_module(grid SOURCES
  bit_grid.cpp byte_rows.cpp checks.cpp error.cpp format.cpp growth.cpp memory_limit.cpp
  notation.cpp parallel.cpp
  simd/dispatch.cpp simd/portable.cpp)
target_link_libraries(gridlore_grid PRIVATE Threads::Threads $<BUILD_INTERFACE:fmt::fmt-header-only>)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  target_sources(gridlore_grid PRIVATE grid/simd/avx2.cpp)
endif()
# Each back end must see the generic kernels first, under its own instruction set.
set_source_files_properties(grid/simd/avx2.cpp grid/simd/portable.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

gridlore_module(analysis USES grid SOURCES
  bands.cpp corners.cpp filters.cpp flood.cpp free_line.cpp free_rectangle.cpp labelling.cpp
  line.cpp regions.cpp run_labeller.cpp space.cpp)

gridlore_module(formats USES grid SOURCES
  header.cpp input.cpp moving_ai.cpp netpbm.cpp npy.cpp png.cpp png_writer.cpp read.cpp write.cpp
  text/array_syntax.cpp text/cells.cpp text/cursor.cpp text/encoding.cpp text/packed_cells.cpp
  text/packed_syntax.cpp text/preamble.cpp text/size_line.cpp text/table_layout.cpp
  text/table_syntax.cpp text/text_reader.cpp text/words.cpp)
target_link_libraries(gridlore_formats PRIVATE PkgConfig::GRIDLORE_SPNG)

gridlore_module(games USES analysis formats SOURCES
  battleship/berths.cpp battleship/census.cpp battleship/chart.cpp battleship/chart_lines.cpp
  battleship/chart_reader.cpp battleship/choice_graph.cpp battleship/defender.cpp
  battleship/faults.cpp
  battleship/flaws.cpp battleship/fleet.cpp battleship/forecast.cpp battleship/notation.cpp
  battleship/odds.cpp
  battleship/random_arrangement.cpp battleship/rules.cpp battleship/simulation.cpp
  battleship/squadrons.cpp battleship/strategies.cpp
  fifteen/pattern_space.cpp fifteen/pattern_table.cpp fifteen/position.cpp fifteen/search.cpp
  fifteen/solvability.cpp fifteen/solver.cpp fifteen/table_file.cpp fifteen/text.cpp
  knight/block_path.cpp knight/paths.cpp knight/squares.cpp knight/tours.cpp)

gridlore_module(tasks USES games SOURCES
  answer.cpp board_with_cells.cpp read_problem.cpp task.cpp)

gridlore_module(os USES grid SOURCES
  files.cpp interrupt.cpp machine.cpp system_error.cpp)

add_library(gridlore INTERFACE)
add_library(gridlore::gridlore ALIAS gridlore)
target_link_libraries(gridlore INTERFACE gridlore_tasks gridlore_os)

# These serve the command alone, and are not installed.
if(GRIDLORE_COMMAND)
  gridlore_module(draw USES analysis formats SOURCES
    canvas.cpp font.cpp png.cpp raster.cpp style.cpp svg.cpp terminal.cpp)
  gridlore_module(check USES tasks SOURCES
    boards.cpp cases.cpp checker.cpp lab_cases.cpp mistakes.cpp ship_cases.cpp shrink.cpp
    statement.cpp suite.cpp verdict.cpp
    export/kattis.cpp export/package.cpp export/python_rules.cpp export/python_solution.cpp
    export/python_validator.cpp export/selection.cpp
    mistakes/general.cpp mistakes/labs.cpp mistakes/ships.cpp)
  gridlore_module(runner USES os check SOURCES
    descriptor.cpp ending.cpp keeper.cpp languages.cpp process.cpp process_table.cpp sandbox.cpp
    scratch_folder.cpp solution.cpp source_text.cpp)
endif()
