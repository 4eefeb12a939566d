gridlore_module(grid USES base)
# Each back end must see the generic kernels first, under its own instruction set.
set_source_files_properties(simd/avx2.cpp simd/portable.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  set_source_files_properties(simd/avx2.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
