find_package(nlohmann_json 3.10 REQUIRED)

add_executable(gridlore_cli
  arguments.cpp board_input.cpp checking.cpp commands.cpp console.cpp context.cpp
  fifteen_goal.cpp help.cpp json.cpp main.cpp square_operand.cpp
  battleship/adviser.cpp battleship/dialogue.cpp battleship/duel.cpp battleship/estimate.cpp
  battleship/pictures.cpp battleship/settings.cpp battleship/wording.cpp
  commands/battleship_odds.cpp commands/battleship_play.cpp commands/battleship_random.cpp
  commands/battleship_simulate.cpp commands/battleship_validate.cpp
  commands/answer.cpp commands/check.cpp commands/convert.cpp commands/export.cpp
  commands/fifteen_move.cpp commands/fifteen_scramble.cpp commands/fifteen_solve.cpp
  commands/knight_attacks.cpp commands/knight_path.cpp commands/knight_tour.cpp commands/line.cpp
  commands/mark.cpp commands/regions.cpp commands/space.cpp commands/statement.cpp
  explain/explanation.cpp explain/fifteen.cpp explain/knight.cpp explain/line.cpp
  explain/maps.cpp explain/ships.cpp
  mark/class_folder.cpp mark/csv_report.cpp mark/html.cpp mark/html_report.cpp
  mark/json_report.cpp mark/layout.cpp mark/marking.cpp mark/marks.cpp mark/names.cpp
  solve/attempt.cpp solve/batch.cpp solve/table_folder.cpp)
gridlore_configure(gridlore_cli)
set_target_properties(gridlore_cli PROPERTIES
  OUTPUT_NAME gridlore RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(gridlore_cli PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(gridlore_cli PRIVATE GRIDLORE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridlore_cli PRIVATE gridlore gridlore_draw gridlore_runner nlohmann_json::nlohmann_json)
if(GRIDLORE_STATIC_RUNTIME)
  target_link_options(gridlore_cli PRIVATE -static-libstdc++ -static-libgcc)
endif()
