cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(GRIDLORE_GIT)
  include(FetchContent)
  FetchContent_Declare(gridlore GIT_REPOSITORY ${GRIDLORE_GIT} GIT_TAG ${GRIDLORE_TAG})
  FetchContent_MakeAvailable(gridlore)
else()
  find_package(gridlore 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE gridlore::gridlore)
