# What was written for release 0.1 keeps working. Add to these files, but change no result in them.

if(GRIDLORE_COMMAND)
  add_test(NAME Released.Commands
    COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/replay.py $<TARGET_FILE:gridlore_cli>)
endif()
