# What every target of the project shares.

function(gridlore_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  # Designated initializers are how options are passed here, and they leave fields out on purpose.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
    -Wnon-virtual-dtor -Wno-missing-field-initializers)
  if(EMSCRIPTEN)
    # A 64-bit Count indexes 32-bit memory here. What sizes a container passes a limit first.
    target_compile_options(${target} PRIVATE -Wno-shorten-64-to-32 -Wno-sign-conversion)
  else()
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 finds a false overlap in any "text" + std::string (its bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# The .cpp files in and under a folder. A new one needs no line in any list.
function(gridlore_sources result folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# gridlore_module(NAME [USES modules...]), for the current folder.
# A module's tests link only it and what it USES, so a stray dependency fails the build.
function(gridlore_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
  list(TRANSFORM arg_USES PREPEND gridlore_)
  gridlore_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
  add_library(gridlore_${name} STATIC ${sources})
  gridlore_configure(gridlore_${name})
  target_link_libraries(gridlore_${name} PUBLIC ${arg_USES})
  target_include_directories(gridlore_${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()
