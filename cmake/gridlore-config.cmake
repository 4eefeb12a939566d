include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(Iconv)
find_dependency(PkgConfig)
pkg_check_modules(GRIDLORE_UTF8PROC REQUIRED QUIET IMPORTED_TARGET libutf8proc)
pkg_check_modules(GRIDLORE_SPNG REQUIRED QUIET IMPORTED_TARGET spng)

include(${CMAKE_CURRENT_LIST_DIR}/gridlore-targets.cmake)
