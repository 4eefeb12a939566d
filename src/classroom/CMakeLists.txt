gridlore_module(classroom USES check)
target_link_libraries(gridlore_classroom PUBLIC gridlore_uses::minizip)
