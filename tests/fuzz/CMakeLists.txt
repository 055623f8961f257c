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
  find_package(spdlog REQUIRED)
  set(ARBITRO_UNITY_SIZE 100 CACHE STRING "")
  include(${root}/cmake/unity.cmake)

  set(sources archive/zip_writer config/yaml config/yaml_reader digest errors instant log os/descriptor
      os/display_name os/files os/parallel os/work_folder text/base64 text/csv text/encoding text/folding
      text/legacy_encoding text/name_words text/percent_coding text/prose text/text units)
  list(TRANSFORM sources REPLACE ".+" "${root}/judge/base/\\0.cpp")
  add_library(base STATIC)
  unity_sources(base ${sources} ${root}/judge/model/score.cpp)
  target_include_directories(base PUBLIC ${root}/judge)
  target_link_libraries(base PUBLIC sanitizers fmt::fmt
                        PRIVATE Boost::url spdlog::spdlog archive csv icui18n icuuc sodium yaml-cpp)
endif()

add_library(fuzz_target OBJECT EXCLUDE_FROM_ALL target.cpp)
target_link_libraries(fuzz_target PUBLIC base)

# fuzz_target(NAME [SOURCES of judge/...] [FOLDERS of headers...] [USES libraries...])
function(fuzz_target name)
  cmake_parse_arguments(PARSE_ARGV 1 fuzz "" "" "SOURCES;FOLDERS;USES")
  list(TRANSFORM fuzz_SOURCES PREPEND ${root}/judge/)
  list(TRANSFORM fuzz_FOLDERS PREPEND ${root}/)
  # The main project checks this too, so that moving a file cannot break a fuzzer unnoticed.
  foreach(source ${fuzz_SOURCES})
    if(NOT EXISTS ${source})
      message(FATAL_ERROR "The fuzzer '${name}' lists ${source}, which does not exist")
    endif()
  endforeach()
  if(PROJECT_IS_TOP_LEVEL)
    add_executable(${name}_fuzz ${name}_fuzz.cpp)
    unity_sources(${name}_fuzz ${fuzz_SOURCES})
    target_link_libraries(${name}_fuzz PRIVATE -fsanitize=fuzzer ${fuzz_USES})
  else()
    add_library(${name}_fuzz OBJECT EXCLUDE_FROM_ALL ${name}_fuzz.cpp)
  endif()
  target_link_libraries(${name}_fuzz PRIVATE fuzz_target)
  target_include_directories(${name}_fuzz PRIVATE ${fuzz_FOLDERS})
  target_compile_definitions(${name}_fuzz PRIVATE ARBITRO_SOURCE_DIR="${root}")
endfunction()

fuzz_target(comparison SOURCES engine/file.cpp engine/seal.cpp grading/comparison.cpp
            USES Boost::headers)
fuzz_target(readers FOLDERS checkers/lib)
foreach(slug board2tok castle park)
  fuzz_target(${slug} FOLDERS checkers/lib generators/lib checkers/${slug} reference/${slug}
                              generators/${slug} tests/problems/${slug})
endforeach()
fuzz_target(gen SOURCES formats/cms/gen.cpp formats/cms/cases_gen.cpp)
fuzz_target(form SOURCES http/form.cpp)
fuzz_target(lists SOURCES classroom/person_names.cpp classroom/roster.cpp classroom/roster_file.cpp
                          contest/user.cpp contest/user_list.cpp people/moodle_worksheet.cpp
                          people/spreadsheet.cpp)
fuzz_target(job SOURCES batch/job.cpp batch/json_outline.cpp report/json/limits.cpp)
fuzz_target(results SOURCES batch/json_outline.cpp batch/line_reader.cpp batch/result_file.cpp
                            engine/file.cpp engine/pruning.cpp engine/seal.cpp engine/store.cpp)
fuzz_target(runs SOURCES report/json/limits.cpp web/api/jobe_json.cpp web/api/request_json.cpp
                         web/api/run_json.cpp)
fuzz_target(sheet SOURCES lms/canvas_export.cpp lms/filling.cpp lms/grade_sheet.cpp
                          lms/moodle_columns.cpp lms/moodle_comment.cpp lms/moodle_feedback_zip.cpp
                          lms/moodle_grades.cpp lms/moodle_lateness.cpp lms/row_matching.cpp
                          lms/table.cpp lms/written_number.cpp people/moodle_worksheet.cpp
                          people/spreadsheet.cpp)
fuzz_target(token SOURCES oidc/document.cpp oidc/id_token.cpp oidc/signature.cpp USES cjose)
fuzz_target(source SOURCES languages/language.cpp languages/language_file.cpp
                           languages/leading_directives.cpp languages/lexicon_file.cpp
                           languages/placeholders.cpp model/lexicon.cpp similarity/analysis.cpp
                           similarity/clusters.cpp similarity/comparison.cpp similarity/dead_code.cpp
                           similarity/feature_index.cpp similarity/features.cpp
                           similarity/normal_form.cpp similarity/outline.cpp similarity/passages.cpp
                           similarity/scoring.cpp similarity/source_file.cpp similarity/tokens.cpp
                           strengthening/mutations.cpp strengthening/schema.cpp strengthening/syntax.cpp)
fuzz_target(commands SOURCES strengthening/variation.cpp)
fuzz_target(headers SOURCES http/address_range.cpp http/compression.cpp http/message.cpp
                            http/negotiation.cpp http/ranges.cpp USES z)
fuzz_target(rules SOURCES contest/contest.cpp contest/names.cpp contest/problem_rules.cpp
                          contest/rules_reader.cpp contest/setting_texts.cpp contest/settings_reader.cpp
                          contest/user.cpp)
fuzz_target(markdown SOURCES statements/markdown.cpp statements/markdown_spans.cpp
                             statements/sanitizer.cpp USES gumbo md4c-html)
