find_package(fmt 8 REQUIRED)
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GRIDLORE_UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

gridlore_module(base)
target_link_libraries(gridlore_base PRIVATE
  Iconv::Iconv PkgConfig::GRIDLORE_UTF8PROC Threads::Threads $<BUILD_INTERFACE:fmt::fmt-header-only>)
