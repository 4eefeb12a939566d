# The libraries that gridlore uses, as the system has them. source_libraries.cmake gives the same
# targets for a platform that has none.

find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(PkgConfig REQUIRED)

pkg_check_modules(GRIDLORE_UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
add_library(gridlore_uses::utf8proc ALIAS PkgConfig::GRIDLORE_UTF8PROC)

if(GRIDLORE_JUDGING)
  pkg_check_modules(GRIDLORE_MD4C REQUIRED IMPORTED_TARGET GLOBAL md4c)
  add_library(gridlore_uses::md4c ALIAS PkgConfig::GRIDLORE_MD4C)

  # Only its headers: as a shared library it would load a second C++ runtime at each start.
  find_path(GRIDLORE_TOML_HEADERS toml++/toml.h REQUIRED)
  add_library(gridlore_uses::toml INTERFACE IMPORTED)
  target_include_directories(gridlore_uses::toml INTERFACE ${GRIDLORE_TOML_HEADERS})

  find_package(ZLIB REQUIRED)
  pkg_check_modules(GRIDLORE_MINIZIP REQUIRED minizip)
  # Static, so that the commands that open no archive do not wait for it to be loaded.
  find_library(GRIDLORE_MINIZIP_LIBRARY NAMES libminizip.a minizip
    HINTS ${GRIDLORE_MINIZIP_LIBRARY_DIRS} REQUIRED)
  add_library(gridlore_uses::minizip INTERFACE IMPORTED)
  target_include_directories(gridlore_uses::minizip INTERFACE ${GRIDLORE_MINIZIP_INCLUDE_DIRS})
  target_link_libraries(gridlore_uses::minizip INTERFACE ${GRIDLORE_MINIZIP_LIBRARY} ZLIB::ZLIB)
endif()

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  find_package(GTest REQUIRED)
endif()
