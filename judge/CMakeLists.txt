include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

# The headers that most sources need are parsed once, and every module reuses the result.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(precompiled PRIVATE sanitizers fmt::fmt Threads::Threads)
target_precompile_headers(precompiled PRIVATE
  <algorithm> <array> <chrono> <condition_variable> <filesystem> <functional> <map> <memory>
  <mutex> <optional> <set> <span> <stop_token> <string> <thread> <vector> <fmt/format.h>)

# arbitro_module(NAME [USES modules...] [PRIVATE libraries...] [ALONE files...] [EXCEPT regex])
# makes a library of a folder and its sub-folders, without the tests. The files after ALONE are kept
# out of the unity batches, because they include a library that is slow to compile or have flags of
# their own.
function(arbitro_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "EXCEPT" "USES;PRIVATE;ALONE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
  if(module_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/${name}/${module_EXCEPT}")
  endif()
  list(TRANSFORM module_ALONE PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/${name}/)
  list(REMOVE_ITEM sources ${module_ALONE})
  add_library(${name} STATIC ${module_ALONE})
  unity_sources(${name} ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${module_USES} PRIVATE ${module_PRIVATE})
  target_precompile_headers(${name} REUSE_FROM precompiled)
endfunction()

arbitro_module(base USES sanitizers fmt::fmt Threads::Threads
               PRIVATE spdlog::spdlog yaml-cpp::yaml-cpp LibArchive::LibArchive ${SODIUM_LIBRARY}
               ALONE log.cpp)
arbitro_module(model USES base PRIVATE Boost::headers ALONE score.cpp)
arbitro_module(statements USES base PRIVATE ${MD4C_HTML_LIBRARY})
arbitro_module(people USES base)
arbitro_module(scoring USES model)
arbitro_module(formats USES model PRIVATE pugixml::pugixml)
arbitro_module(sandbox USES base PRIVATE Boost::headers
               ALONE host/host_process.cpp EXCEPT helper/)
arbitro_module(engine USES sandbox)
arbitro_module(languages USES engine model)
arbitro_module(grading USES scoring languages ALONE comparison.cpp)
# This is the one hot loop outside the sandbox's helper: it reads every byte of every output.
set_source_files_properties(grading/comparison.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>
                            SKIP_PRECOMPILE_HEADERS ON)
arbitro_module(authoring USES grading)
arbitro_module(classroom USES grading people)
arbitro_module(report USES model
               PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
embed_texts(report report/html/assets.hpp report/html/assets/page.css report/html/assets/tables.js)
arbitro_module(contest USES model people)
arbitro_module(db USES contest
               PRIVATE nlohmann_json::nlohmann_json SQLite::SQLite3 PostgreSQL::PostgreSQL
                       ${SODIUM_LIBRARY})
arbitro_module(worker USES db formats grading statements)
arbitro_module(http USES base PRIVATE Boost::headers ${CMAKE_DL_LIBS})
target_include_directories(http SYSTEM PRIVATE ${CURL_INCLUDE_DIR})
arbitro_module(web USES db http report statements
               PRIVATE nlohmann_json::nlohmann_json ${SODIUM_LIBRARY})
embed_texts(web web/static_files.hpp web/assets/site.css web/assets/site.js web/assets/icon.svg)
arbitro_module(cli USES authoring classroom formats report web worker
               PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json ALONE command_line.cpp)
set_source_files_properties(cli/command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS ARBITRO_VERSION="${PROJECT_VERSION}")

# Static and small, because it forks twice for every run and its children inherit its footprint.
file(GLOB helper_sources CONFIGURE_DEPENDS sandbox/helper/*.cpp)
add_executable(arbitro-sandbox ${helper_sources} base/os/descriptor.cpp base/errors.cpp
               base/os/parallel.cpp base/os/work_folder.cpp sandbox/run/channel.cpp)
target_include_directories(arbitro-sandbox PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(arbitro-sandbox PRIVATE -static ${SECCOMP_ARCHIVE})
add_executable(arbitro-probe sandbox/probe/main.cpp)
target_link_libraries(arbitro-probe PRIVATE -static)

add_executable(arbitro cli/main.cpp)
target_link_libraries(arbitro PRIVATE cli)
target_precompile_headers(arbitro REUSE_FROM precompiled)
add_dependencies(arbitro arbitro-sandbox arbitro-probe)
