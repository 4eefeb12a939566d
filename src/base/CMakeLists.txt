find_package(fmt 8 REQUIRED)
find_package(Threads REQUIRED)

gridlore_module(base)
target_link_libraries(gridlore_base PRIVATE Threads::Threads $<BUILD_INTERFACE:fmt::fmt-header-only>)
