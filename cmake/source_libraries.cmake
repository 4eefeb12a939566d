# The libraries that gridlore uses, fetched as pinned releases and built with it. A browser has no
# system libraries, so the page is built this way.

include(FetchContent)
enable_language(C)

set(GRIDLORE_LIBRARY_SOURCES "" CACHE PATH
  "A folder that has each library's source already, under its name; then nothing is fetched")

# Sets NAME_SOURCE_DIR.
macro(gridlore_fetch name repository tag)
  if(GRIDLORE_LIBRARY_SOURCES)
    set(${name}_SOURCE_DIR ${GRIDLORE_LIBRARY_SOURCES}/${name})
  else()
    # Their own builds make tests, tools and install rules, so a folder that lacks one is named.
    FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository} GIT_TAG ${tag}
      GIT_SHALLOW ON GIT_SUBMODULES "" SOURCE_SUBDIR no-build)
    FetchContent_MakeAvailable(${name})
  endif()
endmacro()

# gridlore_source_library(ALIAS HEADERS folder [SOURCES files...] [DEFINITIONS macros...])
function(gridlore_source_library alias)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;SOURCES;DEFINITIONS")
  string(MAKE_C_IDENTIFIER ${alias} target)
  if(arg_SOURCES)
    add_library(${target} STATIC ${arg_SOURCES})
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    target_compile_options(${target} PRIVATE -w)
    set(scope PUBLIC)
  else()
    add_library(${target} INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(${target} SYSTEM ${scope} ${arg_HEADERS})
  target_compile_definitions(${target} ${scope} ${arg_DEFINITIONS})
  add_library(${alias} ALIAS ${target})
endfunction()

gridlore_fetch(fmt fmtlib/fmt 9.1.0)
gridlore_source_library(fmt::fmt-header-only
  HEADERS ${fmt_SOURCE_DIR}/include DEFINITIONS FMT_HEADER_ONLY)

gridlore_fetch(json nlohmann/json v3.11.2)
gridlore_source_library(nlohmann_json::nlohmann_json HEADERS ${json_SOURCE_DIR}/include)

gridlore_fetch(utf8proc JuliaStrings/utf8proc v2.8.0)
gridlore_source_library(gridlore_uses::utf8proc
  HEADERS ${utf8proc_SOURCE_DIR} SOURCES ${utf8proc_SOURCE_DIR}/utf8proc.c)

gridlore_fetch(md4c mity/md4c release-0.4.8)
gridlore_source_library(gridlore_uses::md4c
  HEADERS ${md4c_SOURCE_DIR}/src SOURCES ${md4c_SOURCE_DIR}/src/md4c.c)

gridlore_fetch(toml marzer/tomlplusplus v3.3.0)
gridlore_source_library(gridlore_uses::toml HEADERS ${toml_SOURCE_DIR}/include)

gridlore_fetch(zlib madler/zlib v1.2.13)
set(sources adler32 crc32 deflate inffast inflate inftrees trees zutil
  contrib/minizip/ioapi contrib/minizip/unzip contrib/minizip/zip)
list(TRANSFORM sources REPLACE .+ ${zlib_SOURCE_DIR}/\\0.c)
gridlore_source_library(gridlore_uses::minizip
  HEADERS ${zlib_SOURCE_DIR} ${zlib_SOURCE_DIR}/contrib/minizip
  SOURCES ${sources})

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  gridlore_fetch(googletest google/googletest release-1.12.1)
  add_subdirectory(${googletest_SOURCE_DIR} googletest EXCLUDE_FROM_ALL)
  foreach(target gtest gmock gtest_main)
    set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    target_compile_options(${target} PRIVATE -O0 -w)
  endforeach()
endif()
