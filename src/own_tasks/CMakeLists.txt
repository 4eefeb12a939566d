find_package(PkgConfig REQUIRED)
pkg_check_modules(GRIDLORE_MD4C REQUIRED IMPORTED_TARGET GLOBAL md4c)
# Only its headers: as a shared library it would load a second C++ runtime at each start.
find_path(GRIDLORE_TOML_HEADERS toml++/toml.h REQUIRED)

gridlore_module(own_tasks USES check)
target_include_directories(gridlore_own_tasks SYSTEM PRIVATE ${GRIDLORE_TOML_HEADERS})
target_link_libraries(gridlore_own_tasks PRIVATE PkgConfig::GRIDLORE_MD4C)
set_source_files_properties(settings.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
