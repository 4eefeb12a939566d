gridlore_module(formats USES grid)

if(NOT GRIDLORE_IMAGE_CODECS)
  foreach(codec png tiff ros)
    gridlore_sources(left_out ${CMAKE_CURRENT_SOURCE_DIR}/${codec})
    set_source_files_properties(${left_out} PROPERTIES HEADER_FILE_ONLY ON)
  endforeach()
  return()
endif()
set_source_files_properties(no_codecs.cpp PROPERTIES HEADER_FILE_ONLY ON)

find_package(PkgConfig REQUIRED)
pkg_check_modules(GRIDLORE_SPNG REQUIRED IMPORTED_TARGET GLOBAL spng)
target_link_libraries(gridlore_formats PRIVATE PkgConfig::GRIDLORE_SPNG)

# A program with the property GRIDLORE_STATIC_YAML takes yaml-cpp from its archive, where the system
# has one. The shared library would load a second C++ runtime at each start of the command.
pkg_check_modules(GRIDLORE_YAML REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)
find_library(GRIDLORE_YAML_ARCHIVE NAMES libyaml-cpp.a yaml-cpp
  HINTS ${GRIDLORE_YAML_LIBRARY_DIRS} REQUIRED)
set(is_static $<BOOL:$<TARGET_PROPERTY:GRIDLORE_STATIC_YAML>>)
target_include_directories(gridlore_formats SYSTEM PRIVATE ${GRIDLORE_YAML_INCLUDE_DIRS})
target_link_libraries(gridlore_formats INTERFACE
  $<BUILD_INTERFACE:$<IF:${is_static},${GRIDLORE_YAML_ARCHIVE},PkgConfig::GRIDLORE_YAML>>
  $<INSTALL_INTERFACE:PkgConfig::GRIDLORE_YAML>)

pkg_check_modules(GRIDLORE_TIFF REQUIRED IMPORTED_TARGET GLOBAL libtiff-4>=4.5)
if(GRIDLORE_LINK_TIFF)
  set_source_files_properties(tiff/loaded_library.cpp PROPERTIES HEADER_FILE_ONLY ON)
  target_link_libraries(gridlore_formats PRIVATE PkgConfig::GRIDLORE_TIFF)
else()
  set_source_files_properties(tiff/linked_library.cpp PROPERTIES HEADER_FILE_ONLY ON)
  # The name that a link would record: libtiff.so.6, for libtiff.so.6.0.0.
  list(GET GRIDLORE_TIFF_LINK_LIBRARIES 0 library)
  file(REAL_PATH ${library} library)
  if(NOT library MATCHES "libtiff\\.so\\.([0-9]+)")
    message(FATAL_ERROR "${library} cannot be loaded at run time; set GRIDLORE_LINK_TIFF=ON")
  endif()
  set(GRIDLORE_TIFF_ABI ${CMAKE_MATCH_1} CACHE INTERNAL "The version in libtiff's soname")
  target_compile_definitions(gridlore_formats PRIVATE GRIDLORE_TIFF_SONAME="${CMAKE_MATCH_0}")
  target_include_directories(gridlore_formats SYSTEM PRIVATE ${GRIDLORE_TIFF_INCLUDE_DIRS})
  target_link_libraries(gridlore_formats PRIVATE ${CMAKE_DL_LIBS})
endif()
