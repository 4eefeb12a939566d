# The library: what gridlore::gridlore links, and what is installed.
set(GRIDLORE_LIBRARY_MODULES base grid analysis formats games draw explain exercises tasks os)
foreach(module IN LISTS GRIDLORE_LIBRARY_MODULES)
  add_subdirectory(${module})
endforeach()
set(GRIDLORE_LIBRARY_MODULES ${GRIDLORE_LIBRARY_MODULES} PARENT_SCOPE)

add_library(gridlore INTERFACE)
add_library(gridlore::gridlore ALIAS gridlore)
target_link_libraries(gridlore INTERFACE gridlore_tasks gridlore_os)

if(GRIDLORE_COMMAND)
  add_subdirectory(check)
  add_subdirectory(classroom)
  add_subdirectory(own_tasks)
  add_subdirectory(runner)
  add_subdirectory(folders)
endif()
