# What was written for release 0.1 keeps working. Add to these files, but change no result in them.

add_executable(released_program program.cpp)
gridlore_configure(released_program)
target_compile_options(released_program PRIVATE -O0)
target_link_libraries(released_program PRIVATE gridlore::gridlore)
add_test(NAME Released.Program COMMAND released_program)

if(GRIDLORE_COMMAND)
  add_test(NAME Released.Commands
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/replay.py $<TARGET_FILE:gridlore_cli>)
endif()
