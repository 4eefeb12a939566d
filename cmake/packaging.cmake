# Installing, find_package(gridlore), and the .deb and .tar.gz.

include(CMakePackageConfigHelpers)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridlore)
list(TRANSFORM GRIDLORE_LIBRARY_MODULES PREPEND gridlore_ OUTPUT_VARIABLE modules)
install(TARGETS gridlore ${modules} EXPORT gridlore-targets)
install(EXPORT gridlore-targets NAMESPACE gridlore:: DESTINATION ${config_dir})
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
if(GRIDLORE_COMMAND)
  install(TARGETS gridlore_cli)
endif()

write_basic_package_version_file(gridlore-config-version.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/gridlore-config.cmake.in package/gridlore-config.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/package/gridlore-config.cmake
  ${PROJECT_BINARY_DIR}/gridlore-config-version.cmake DESTINATION ${config_dir})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The gridlore authors")
set(CPACK_PACKAGE_VENDOR "The gridlore authors")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(GRIDLORE_IMAGE_CODECS AND GRIDLORE_TIFF_SONAME)
  # It is loaded on first use, so no scan of the command finds it.
  string(REPLACE .so. "" CPACK_DEBIAN_PACKAGE_DEPENDS ${GRIDLORE_TIFF_SONAME})
endif()
include(CPack)
