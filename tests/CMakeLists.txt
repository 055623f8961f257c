find_package(GTest REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)
include(GoogleTest)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# Programs that the tests run. They are static, so they need nothing of a sandbox or a guest system.
add_executable(misbehave programs/misbehave.cpp)
add_executable(refusing programs/refusing.cpp)
target_link_libraries(misbehave PRIVATE -static Threads::Threads)
target_link_libraries(refusing PRIVATE -static ${SECCOMP_ARCHIVE})
add_library(misbehave-library MODULE programs/misbehave.cpp)
set_target_properties(misbehave-library PROPERTIES OUTPUT_NAME misbehave PREFIX "")
configure_file(programs/call_misbehave.py call_misbehave.py COPYONLY)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(support STATIC)
unity_sources(support ${support_sources})
target_include_directories(support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(support PUBLIC base GTest::gmock PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(support PUBLIC -O0) # Tests take far longer to compile than to run.
target_precompile_headers(support PRIVATE <filesystem> <gmock/gmock.h> <gtest/gtest.h>)

add_custom_target(all_tests)

# arbitro_test(NAME SOURCES patterns... USES libraries...) adds a GoogleTest program to CTest.
function(arbitro_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${test_SOURCES})
  add_executable(${name}_tests)
  unity_sources(${name}_tests ${sources})
  add_dependencies(all_tests ${name}_tests)
  target_link_libraries(${name}_tests PRIVATE ${test_USES} sanitizers GTest::gmock GTest::gtest_main)
  if(support IN_LIST test_USES)
    target_precompile_headers(${name}_tests REUSE_FROM support)
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES LABELS ${name} TIMEOUT 600)
endfunction()

set(unit_sources base model statements people scoring formats languages grading authoring classroom
    similarity strengthening views report lms)
list(TRANSFORM unit_sources REPLACE ".+" "${PROJECT_SOURCE_DIR}/judge/\\0/*_test.cpp")
arbitro_test(unit SOURCES ${unit_sources} USES support strengthening classroom formats report statements
             lms nlohmann_json::nlohmann_json)
arbitro_test(sandbox SOURCES ${PROJECT_SOURCE_DIR}/judge/sandbox/*_test.cpp USES support sandbox)
foreach(module engine contest db http worker)
  arbitro_test(${module} SOURCES ${PROJECT_SOURCE_DIR}/judge/${module}/*_test.cpp USES support ${module})
endforeach()
add_dependencies(worker_tests arbitro-sandbox)
arbitro_test(cli SOURCES cli/*.cpp USES support)
add_dependencies(unit_tests arbitro-sandbox)
add_dependencies(engine_tests arbitro-sandbox misbehave)
add_dependencies(sandbox_tests arbitro-sandbox arbitro-probe misbehave misbehave-library)
add_dependencies(cli_tests programs misbehave refusing)

# These test from outside, with Debian's own Python, which has Selenium.
add_executable(list-routes programs/list_routes.cpp)
target_link_libraries(list-routes PRIVATE web)
find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS site/test_*.py project/test_*.py install/test_*.py
     release/test_*.py)
foreach(file ${scripts})
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET folder FILENAME suite)
  cmake_path(GET file STEM name)
  add_test(NAME ${suite}.${name} COMMAND ${SYSTEM_PYTHON} -B -m unittest -v ${name}
           WORKING_DIRECTORY ${folder})
  set_tests_properties(${suite}.${name} PROPERTIES LABELS ${suite} TIMEOUT 1200 COST 100
                       ENVIRONMENT "ARBITRO_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/site"
                       SKIP_REGULAR_EXPRESSION "OK \\(skipped")
endforeach()

file(GLOB slugs RELATIVE ${PROJECT_SOURCE_DIR}/problems ${PROJECT_SOURCE_DIR}/problems/*)
foreach(slug lib ${slugs})
  problem_include_folders(${slug} folders)
  arbitro_test(${slug} SOURCES problems/${slug}/*.cpp USES ${RAPIDCHECK_LIBRARY})
  target_include_directories(${slug}_tests PRIVATE ${folders})
  # CTest runs these in build/tests. A relative path lets clones share ccache's results.
  target_compile_definitions(${slug}_tests PRIVATE ARBITRO_SOURCE_DIR="../share/arbitro")
endforeach()

# The judge compiles the problems' programs itself. This is for the warnings, and for clang-tidy.
foreach(slug ${slugs})
  file(GLOB programs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/generators/${slug}/*.c*
       ${PROJECT_SOURCE_DIR}/checkers/${slug}/*.c* ${PROJECT_SOURCE_DIR}/reference/${slug}/*.c*)
  problem_include_folders(${slug} folders)
  add_library(${slug}_programs OBJECT EXCLUDE_FROM_ALL ${programs})
  target_include_directories(${slug}_programs PRIVATE ${folders})
  target_compile_options(${slug}_programs PRIVATE -O0)
  list(APPEND program_targets ${slug}_programs)
endforeach()
file(GLOB programs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*/*/*.c*)
problem_include_folders(lib folders)
add_library(example_programs OBJECT EXCLUDE_FROM_ALL ${programs})
target_include_directories(example_programs PRIVATE ${folders})
target_compile_options(example_programs PRIVATE -O0)
add_custom_target(problem_programs DEPENDS ${program_targets} example_programs)

add_subdirectory(fuzz)
