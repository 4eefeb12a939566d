# gridlore_find_NAME() makes the target gridlore_uses::NAME if the system has that library.

find_package(PkgConfig)

# gridlore_system_library(NAME [HEADERS folders...] [LINKS libraries...])
function(gridlore_system_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
  add_library(gridlore_uses::${name} INTERFACE IMPORTED)
  target_include_directories(gridlore_uses::${name} INTERFACE ${arg_HEADERS})
  target_link_libraries(gridlore_uses::${name} INTERFACE ${arg_LINKS})
endfunction()

# An alias, so that the installed library names the target that gridlore-config.cmake makes again.
function(gridlore_pkg_config_library name module)
  string(TOUPPER GRIDLORE_${name} prefix)
  pkg_check_modules(${prefix} IMPORTED_TARGET GLOBAL ${module})
  if(${prefix}_FOUND)
    add_library(gridlore_uses::${name} ALIAS PkgConfig::${prefix})
  endif()
endfunction()

function(gridlore_find_fmt)
  find_package(fmt 8 QUIET)
  if(fmt_FOUND)
    gridlore_system_library(fmt LINKS fmt::fmt-header-only)
  endif()
endfunction()

function(gridlore_find_json)
  find_package(nlohmann_json 3.10 QUIET)
  if(nlohmann_json_FOUND)
    gridlore_system_library(json LINKS nlohmann_json::nlohmann_json)
  endif()
endfunction()

function(gridlore_find_utf8proc)
  gridlore_pkg_config_library(utf8proc libutf8proc)
endfunction()

function(gridlore_find_zlib)
  find_package(ZLIB)
  if(ZLIB_FOUND)
    gridlore_system_library(zlib LINKS ZLIB::ZLIB)
  endif()
endfunction()

function(gridlore_find_spng)
  gridlore_pkg_config_library(spng spng)
endfunction()

# Unless GRIDLORE_LINK_TIFF is set, this gives only headers, and GRIDLORE_TIFF_SONAME to load.
function(gridlore_find_tiff)
  if(GRIDLORE_LINK_TIFF)
    unset(GRIDLORE_TIFF_SONAME CACHE)
    gridlore_pkg_config_library(tiff libtiff-4>=4.5)
    return()
  endif()
  pkg_check_modules(GRIDLORE_TIFF IMPORTED_TARGET libtiff-4>=4.5)
  if(NOT GRIDLORE_TIFF_FOUND)
    return()
  endif()
  # The name that a link would record: libtiff.so.6, for libtiff.so.6.0.0.
  list(GET GRIDLORE_TIFF_LINK_LIBRARIES 0 library)
  file(REAL_PATH ${library} library)
  if(NOT library MATCHES "libtiff\\.so\\.[0-9]+")
    message(FATAL_ERROR "${library} cannot be loaded at run time; set GRIDLORE_LINK_TIFF=ON")
  endif()
  set(GRIDLORE_TIFF_SONAME ${CMAKE_MATCH_0} CACHE INTERNAL "The libtiff to load on first use")
  gridlore_system_library(tiff HEADERS ${GRIDLORE_TIFF_INCLUDE_DIRS})
endfunction()

# A program with the property GRIDLORE_STATIC_YAML takes yaml-cpp from its archive, where the system
# has one. The shared library would load a second C++ runtime at each start of the command.
function(gridlore_find_yaml)
  pkg_check_modules(GRIDLORE_YAML IMPORTED_TARGET GLOBAL yaml-cpp)
  if(NOT GRIDLORE_YAML_FOUND)
    return()
  endif()
  find_library(GRIDLORE_YAML_ARCHIVE NAMES libyaml-cpp.a yaml-cpp
    HINTS ${GRIDLORE_YAML_LIBRARY_DIRS} REQUIRED)
  set(is_static $<BOOL:$<TARGET_PROPERTY:GRIDLORE_STATIC_YAML>>)
  gridlore_system_library(yaml HEADERS ${GRIDLORE_YAML_INCLUDE_DIRS}
    LINKS $<IF:${is_static},${GRIDLORE_YAML_ARCHIVE},PkgConfig::GRIDLORE_YAML>)
endfunction()

function(gridlore_find_md4c)
  gridlore_pkg_config_library(md4c md4c)
endfunction()

# Only its headers: as a shared library it would load a second C++ runtime at each start.
function(gridlore_find_toml)
  find_path(GRIDLORE_TOML_HEADERS toml++/toml.h)
  if(GRIDLORE_TOML_HEADERS)
    gridlore_system_library(toml HEADERS ${GRIDLORE_TOML_HEADERS})
  endif()
endfunction()

# Static, so that the commands that open no archive do not wait for it to be loaded.
function(gridlore_find_minizip)
  pkg_check_modules(GRIDLORE_MINIZIP minizip)
  if(NOT GRIDLORE_MINIZIP_FOUND)
    return()
  endif()
  find_library(GRIDLORE_MINIZIP_LIBRARY NAMES libminizip.a minizip
    HINTS ${GRIDLORE_MINIZIP_LIBRARY_DIRS} REQUIRED)
  gridlore_use(zlib)
  gridlore_system_library(minizip HEADERS ${GRIDLORE_MINIZIP_INCLUDE_DIRS}
    LINKS ${GRIDLORE_MINIZIP_LIBRARY} gridlore_uses::zlib)
endfunction()

function(gridlore_find_googletest)
  find_package(GTest QUIET)
  if(TARGET GTest::gmock)
    gridlore_system_library(googletest LINKS GTest::gmock GTest::gtest_main)
  endif()
endfunction()
