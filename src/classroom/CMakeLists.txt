find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(GRIDLORE_MINIZIP REQUIRED minizip)
# Static, so that the commands that open no archive do not wait for it to be loaded.
find_library(GRIDLORE_MINIZIP_LIBRARY NAMES libminizip.a minizip
  HINTS ${GRIDLORE_MINIZIP_LIBRARY_DIRS} REQUIRED)

gridlore_module(classroom USES check)
target_include_directories(gridlore_classroom SYSTEM PUBLIC ${GRIDLORE_MINIZIP_INCLUDE_DIRS})
target_link_libraries(gridlore_classroom PUBLIC ${GRIDLORE_MINIZIP_LIBRARY} ZLIB::ZLIB)
