find_package(PkgConfig REQUIRED)
pkg_check_modules(GRIDLORE_SPNG REQUIRED IMPORTED_TARGET GLOBAL spng)

gridlore_module(formats USES grid)
target_link_libraries(gridlore_formats PRIVATE PkgConfig::GRIDLORE_SPNG)
