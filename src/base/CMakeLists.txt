find_package(Iconv REQUIRED)

gridlore_module(base)
target_link_libraries(gridlore_base PRIVATE
  Iconv::Iconv gridlore_uses::utf8proc $<BUILD_INTERFACE:fmt::fmt-header-only>)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(gridlore_base PRIVATE Threads::Threads)
endif()
