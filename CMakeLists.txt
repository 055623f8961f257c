cmake_minimum_required(VERSION 3.25)
project(Arbitro VERSION 0.1.0 LANGUAGES C CXX)

option(ARBITRO_TESTS "Build the tests and benchmarks" OFF)
set(ARBITRO_SANITIZE "" CACHE STRING "'address' for ASan and UBSan, or 'thread' for TSan")

include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/data.cmake)
include(cmake/unity.cmake)

add_subdirectory(judge)
add_subdirectory(packaging)

if(ARBITRO_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benchmarks)
endif()
