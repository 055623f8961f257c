include(${PROJECT_SOURCE_DIR}/cmake/latex_reader.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/views.cmake)

# The headers that most sources need are parsed once, and every module reuses the result. GCC 12
# crashes on headers that were precompiled at another -O level, so there is a second copy for -O2.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
foreach(target precompiled precompiled_o2)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(${target} PRIVATE sanitizers fmt::fmt Threads::Threads)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <chrono> <condition_variable> <filesystem> <functional> <map> <memory>
    <mutex> <optional> <set> <span> <stop_token> <string> <thread> <vector> <fmt/format.h>)
endforeach()
target_compile_options(precompiled_o2 PRIVATE -O2)

# A busy server spends its time in these modules.
set(o2_modules contest db service http web)

# arbitro_module(FOLDER [USES modules...] [PRIVATE libraries...] [ALONE files...] [EXCEPT regex])
# makes a library of a folder and its sub-folders, without the tests. The files after ALONE are kept
# out of the unity batches, because they include a library that is slow to compile or have flags of
# their own.
function(arbitro_module folder)
  string(MAKE_C_IDENTIFIER ${folder} name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "EXCEPT" "USES;PRIVATE;ALONE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
  if(module_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/${folder}/${module_EXCEPT}")
  endif()
  list(TRANSFORM module_ALONE PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/)
  list(REMOVE_ITEM sources ${module_ALONE})
  add_library(${name} STATIC ${module_ALONE})
  unity_sources(${name} ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${module_USES} PRIVATE ${module_PRIVATE})
  if(name IN_LIST o2_modules AND CMAKE_BUILD_TYPE STREQUAL "Release")
    target_compile_options(${name} PRIVATE -O2)
    target_precompile_headers(${name} REUSE_FROM precompiled_o2)
  else()
    target_precompile_headers(${name} REUSE_FROM precompiled)
  endif()
endfunction()

arbitro_module(base USES sanitizers fmt::fmt Threads::Threads
               PRIVATE spdlog::spdlog yaml-cpp::yaml-cpp LibArchive::LibArchive ICU::uc ICU::i18n
                       Boost::url date::date nlohmann_json::nlohmann_json ${CSV_LIBRARY} ${SODIUM_LIBRARY}
               ALONE log.cpp instant.cpp config/json.cpp text/percent_coding.cpp)
arbitro_module(model USES base PRIVATE Boost::headers ALONE score.cpp)
arbitro_module(statements USES base PRIVATE ${MD4C_HTML_LIBRARY} ${GUMBO_LIBRARY})
arbitro_module(people USES base)
arbitro_module(lms USES model people)
arbitro_module(scoring USES model)
arbitro_module(formats USES model PRIVATE pugixml::pugixml)
arbitro_module(sandbox USES base PRIVATE Boost::headers
               ALONE host/host_process.cpp EXCEPT "(helper|fork_server)/")
arbitro_module(engine USES sandbox)
arbitro_module(languages USES engine model EXCEPT runners/)
arbitro_module(grading USES scoring languages ALONE comparison.cpp)
# This is the one hot loop outside the sandbox's helper: it reads every byte of every output.
set_source_files_properties(grading/comparison.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>
                            SKIP_PRECOMPILE_HEADERS ON)
arbitro_module(authoring USES grading)
arbitro_module(typesetting USES engine model statements)
embed_latex_reader(typesetting)
arbitro_module(similarity USES model)
arbitro_module(strengthening USES authoring similarity)
arbitro_module(classroom USES grading contest lms similarity PRIVATE Boost::headers)
arbitro_module(views USES base PRIVATE Boost::locale ICU::uc ICU::i18n
               ALONE template.cpp page_language.cpp)
target_include_directories(views SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
embed_views(views)
arbitro_module(report USES model views
               PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
arbitro_module(batch USES grading report PRIVATE nlohmann_json::nlohmann_json)
arbitro_module(booklet USES typesetting grading views)
arbitro_module(exporting USES authoring booklet formats EXCEPT adapters/)
arbitro_module(contest USES model people)
arbitro_module(db USES contest
               PRIVATE nlohmann_json::nlohmann_json SQLite::SQLite3 PostgreSQL::PostgreSQL
                       ${SODIUM_LIBRARY})
arbitro_module(service USES db)
arbitro_module(icpc USES service report PRIVATE nlohmann_json::nlohmann_json)
arbitro_module(worker USES db formats authoring typesetting)
arbitro_module(http USES base
               PRIVATE ${MICROHTTPD_LIBRARY} ${GNUTLS_LIBRARY} ZLIB::ZLIB ${CMAKE_DL_LIBS})
target_include_directories(http SYSTEM PRIVATE ${CURL_INCLUDE_DIR})
arbitro_module(oidc USES http
               PRIVATE nlohmann_json::nlohmann_json ${CJOSE_LIBRARY} ${SODIUM_LIBRARY})
arbitro_module(web USES service icpc lms http oidc report statements similarity
               PRIVATE nlohmann_json::nlohmann_json ${SODIUM_LIBRARY})
arbitro_module(cli USES authoring typesetting formats report PRIVATE CLI11::CLI11
               ALONE command_line.cpp EXCEPT "(commands|tools|site)/")
arbitro_module(cli/commands USES cli)
arbitro_module(cli/tools USES cli batch strengthening booklet classroom exporting lms)
arbitro_module(cli/site USES cli web worker PRIVATE nlohmann_json::nlohmann_json)
set_source_files_properties(cli/command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS ARBITRO_VERSION="${PROJECT_VERSION}")

# Static and small, because it forks twice for every run and its children inherit its footprint.
file(GLOB helper_sources CONFIGURE_DEPENDS sandbox/helper/*.cpp)
set(shared_sources base/errors.cpp base/os/descriptor.cpp base/os/display_name.cpp
    base/os/parallel.cpp base/os/work_folder.cpp sandbox/run/channel.cpp)
list(TRANSFORM shared_sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
add_executable(arbitro-sandbox)
unity_sources(arbitro-sandbox ${helper_sources} ${shared_sources})
target_include_directories(arbitro-sandbox PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(arbitro-sandbox PRIVATE -static static_sanitizers ${SECCOMP_ARCHIVE})
# Python loads this library. It hides its copy of the C++ library from any module that brings another.
set(fork_server_sources base/errors.cpp base/os/descriptor.cpp base/os/display_name.cpp
    sandbox/run/channel.cpp sandbox/helper/identity.cpp sandbox/helper/process_setup.cpp
    sandbox/fork_server/server.cpp)
list(TRANSFORM fork_server_sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
add_library(fork-server MODULE)
unity_sources(fork-server ${fork_server_sources})
target_include_directories(fork-server PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(fork-server PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/arbitro)
target_link_libraries(fork-server PRIVATE static_sanitizers -static-libstdc++ -static-libgcc)
target_link_options(fork-server PRIVATE LINKER:--exclude-libs,ALL,--gc-sections,-z,now,--no-undefined)
add_dependencies(arbitro-sandbox fork-server)
add_executable(arbitro-probe sandbox/probe/main.cpp)
target_link_libraries(arbitro-probe PRIVATE -static)

# The first makes bin/arbitro, which is all that grading needs. The target `programs` makes all.
add_executable(arbitro-core cli/commands/main.cpp)
set_target_properties(arbitro-core PROPERTIES OUTPUT_NAME arbitro)
target_link_libraries(arbitro-core PRIVATE cli_commands)
add_executable(arbitro-tools cli/tools/main.cpp)
target_link_libraries(arbitro-tools PRIVATE cli_tools)
add_executable(arbitro-site cli/site/main.cpp)
target_link_libraries(arbitro-site PRIVATE cli_site)
foreach(program arbitro-core arbitro-tools arbitro-site)
  target_precompile_headers(${program} REUSE_FROM precompiled)
  add_dependencies(${program} arbitro-sandbox arbitro-probe)
endforeach()
add_custom_target(programs DEPENDS arbitro-core arbitro-tools arbitro-site)
