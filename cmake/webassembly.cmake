# What everything that is built for a browser shares.

set(GRIDLORE_FETCH always CACHE STRING "A browser has no system libraries")

add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
# This release of libc++ has std::jthread only as an experiment. None is ever started here.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
# conda-forge has no optimiser of the very release that its Emscripten asks for. An older one works.
add_link_options(-Wno-version-check)
