add_executable(fuzz_readers readers.cpp)
gridlore_configure(fuzz_readers)
target_link_libraries(fuzz_readers PRIVATE gridlore)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
