find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

set(GRIDLORE_REFERENCE_DATA ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
  "Optional public data to test against; the tests that need it skip where it is absent")

add_library(gridlore_test_support STATIC support/boards.cpp support/naive.cpp
  support/naive_battleship.cpp)
gridlore_configure(gridlore_test_support)
target_include_directories(gridlore_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gridlore_test_support PUBLIC gridlore_grid GTest::gmock GTest::gtest_main)
target_compile_definitions(gridlore_test_support PUBLIC
  GRIDLORE_ROOT="${PROJECT_SOURCE_DIR}" GRIDLORE_REFERENCE_DATA="${GRIDLORE_REFERENCE_DATA}")

# gridlore_tests(FOLDER LINKS targets... SOURCES files...)
function(gridlore_tests folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
  list(TRANSFORM arg_SOURCES PREPEND ${folder}/)
  add_executable(${folder}_tests ${arg_SOURCES})
  gridlore_configure(${folder}_tests)
  # The naive twins need to be quick; the tests around them need only to compile quickly.
  target_compile_options(${folder}_tests PRIVATE -O0)
  target_link_libraries(${folder}_tests PRIVATE gridlore_test_support ${arg_LINKS})
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)
endfunction()

gridlore_tests(grid SOURCES
  bit_grid_test.cpp kernels_test.cpp)
gridlore_tests(analysis LINKS gridlore_analysis SOURCES
  flood_test.cpp line_test.cpp regions_test.cpp space_test.cpp)
gridlore_tests(formats LINKS gridlore_formats SOURCES
  images_test.cpp text_errors_test.cpp text_forms_test.cpp)
gridlore_tests(games LINKS gridlore_games SOURCES
  battleship_chart_test.cpp battleship_flaws_test.cpp battleship_odds_test.cpp
  battleship_play_test.cpp
  battleship_rules_test.cpp fifteen_solver_test.cpp fifteen_test.cpp knight_routes_test.cpp
  knight_test.cpp)
gridlore_tests(tasks LINKS gridlore_tasks SOURCES
  answer_test.cpp reference_test.cpp)

if(GRIDLORE_COMMAND)
  gridlore_tests(draw LINKS gridlore_draw SOURCES
    draw_test.cpp)
  gridlore_tests(check LINKS gridlore_check SOURCES
    checker_test.cpp export_test.cpp)
  gridlore_tests(runner LINKS gridlore_runner SOURCES
    languages_test.cpp runs_test.cpp sandbox_test.cpp)
  gridlore_tests(cli LINKS nlohmann_json::nlohmann_json SOURCES
    answer_test.cpp battleship_test.cpp check_test.cpp docs_test.cpp export_test.cpp labs_test.cpp
    maps_test.cpp mark_test.cpp shell.cpp solvers_test.cpp usage_test.cpp)
  target_compile_definitions(cli_tests PRIVATE GRIDLORE_BINARY_DIR="${PROJECT_BINARY_DIR}")
  add_dependencies(cli_tests gridlore_cli)
endif()
