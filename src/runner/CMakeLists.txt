gridlore_module(runner USES os exercises)

# The fork server's script becomes a string literal.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS fork_server.py)
file(READ fork_server.py script)
file(CONFIGURE OUTPUT fork_server.py.inc CONTENT "R\"script(@script@)script\"\n" @ONLY)
target_include_directories(gridlore_runner PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
