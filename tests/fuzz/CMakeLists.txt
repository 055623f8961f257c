# A project of its own, which scripts/fuzz builds with Clang. As a part of the main project it
# builds nothing, and only gives clang-tidy the targets' flags.
cmake_minimum_required(VERSION 3.25)
project(ArbitroFuzz LANGUAGES CXX)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)

if(PROJECT_IS_TOP_LEVEL)
  set(ARBITRO_SANITIZE address)
  set(CMAKE_BUILD_TYPE None)
  include(${root}/cmake/compiler.cmake)
  add_compile_options(-O1 -g1 -fsanitize=fuzzer-no-link)
  find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
  find_package(fmt REQUIRED)

  set(sources digest errors os/descriptor os/display_name text/base64 text/csv text/encoding text/folding
      text/legacy_encoding text/name_words text/percent_coding text/prose text/text units)
  list(TRANSFORM sources REPLACE ".+" "${root}/judge/base/\\0.cpp")
  add_library(base STATIC ${sources})
  target_include_directories(base PUBLIC ${root}/judge)
  target_link_libraries(base PUBLIC sanitizers fmt::fmt PRIVATE Boost::url csv icui18n icuuc sodium)
endif()

add_library(fuzz_target OBJECT EXCLUDE_FROM_ALL target.cpp)
target_link_libraries(fuzz_target PUBLIC base)

# fuzz_target(NAME [SOURCES of judge/...] [FOLDERS of headers...] [USES libraries...])
function(fuzz_target name)
  cmake_parse_arguments(PARSE_ARGV 1 fuzz "" "" "SOURCES;FOLDERS;USES")
  list(TRANSFORM fuzz_SOURCES PREPEND ${root}/judge/)
  list(TRANSFORM fuzz_FOLDERS PREPEND ${root}/)
  if(PROJECT_IS_TOP_LEVEL)
    add_executable(${name}_fuzz ${name}_fuzz.cpp ${fuzz_SOURCES})
    target_link_libraries(${name}_fuzz PRIVATE -fsanitize=fuzzer ${fuzz_USES})
  else()
    add_library(${name}_fuzz OBJECT EXCLUDE_FROM_ALL ${name}_fuzz.cpp)
  endif()
  target_link_libraries(${name}_fuzz PRIVATE fuzz_target)
  target_include_directories(${name}_fuzz PRIVATE ${fuzz_FOLDERS})
  target_compile_definitions(${name}_fuzz PRIVATE ARBITRO_SOURCE_DIR="${root}")
endfunction()

fuzz_target(comparison SOURCES engine/file.cpp engine/seal.cpp grading/comparison.cpp model/score.cpp
            USES Boost::headers)
fuzz_target(readers FOLDERS checkers/lib)
foreach(slug board2tok castle park)
  fuzz_target(${slug} FOLDERS checkers/lib generators/lib checkers/${slug} reference/${slug}
                              generators/${slug} tests/problems/${slug})
endforeach()
fuzz_target(gen SOURCES formats/cms/gen.cpp formats/cms/cases_gen.cpp model/score.cpp
            USES Boost::headers)
fuzz_target(form SOURCES http/form.cpp)
fuzz_target(lists SOURCES people/moodle_worksheet.cpp classroom/person_names.cpp
                          classroom/roster.cpp classroom/roster_file.cpp contest/user.cpp
                          contest/user_list.cpp
                          people/spreadsheet.cpp)
fuzz_target(teams SOURCES base/config/json.cpp base/config/yaml.cpp base/os/files.cpp
                          contest/team.cpp contest/team_lists/collector.cpp
                          contest/team_lists/icpc_objects.cpp contest/team_lists/icpc_tsv.cpp
                          contest/team_lists/team_list.cpp contest/team_lists/team_spreadsheet.cpp
                          contest/user.cpp contest/user_list.cpp people/spreadsheet.cpp
            USES yaml-cpp)
fuzz_target(markdown SOURCES statements/markdown.cpp statements/markdown_spans.cpp
                             statements/sanitizer.cpp USES gumbo md4c-html)
