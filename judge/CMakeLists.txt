include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

# arbitro_module(NAME USES ... PRIVATE ...) makes a library of one folder, without its tests.
function(arbitro_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;PRIVATE")
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${module_USES} PRIVATE ${module_PRIVATE})
endfunction()

arbitro_module(base USES sanitizers fmt::fmt Threads::Threads
               PRIVATE spdlog::spdlog yaml-cpp::yaml-cpp LibArchive::LibArchive
                       ${MD4C_HTML_LIBRARY} ${SODIUM_LIBRARY})
arbitro_module(model USES base PRIVATE Boost::headers)
arbitro_module(scoring USES model)
arbitro_module(formats USES model PRIVATE pugixml::pugixml)
arbitro_module(sandbox USES base PRIVATE Boost::headers)
arbitro_module(engine USES sandbox)
arbitro_module(languages USES engine)
arbitro_module(grading USES scoring languages)
arbitro_module(authoring USES grading)
arbitro_module(classroom USES grading)
arbitro_module(report USES model
               PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
embed_texts(report report/assets.hpp report/assets/page.css report/assets/tables.js)
arbitro_module(contest USES model)
arbitro_module(db USES contest
               PRIVATE nlohmann_json::nlohmann_json SQLite::SQLite3 PostgreSQL::PostgreSQL
                       ${SODIUM_LIBRARY})
arbitro_module(worker USES db formats grading)
arbitro_module(http USES base PRIVATE Boost::headers ${CMAKE_DL_LIBS})
target_include_directories(http SYSTEM PRIVATE ${CURL_INCLUDE_DIR})
arbitro_module(web USES db http report
               PRIVATE nlohmann_json::nlohmann_json ${SODIUM_LIBRARY})
embed_texts(web web/static_files.hpp web/assets/site.css web/assets/site.js web/assets/icon.svg)
arbitro_module(cli USES authoring classroom formats report web worker
               PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(cli/command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS ARBITRO_VERSION="${PROJECT_VERSION}")

# Static and small, because it forks twice for every run and its children inherit its footprint.
file(GLOB helper_sources CONFIGURE_DEPENDS sandbox/helper/*.cpp)
add_executable(arbitro-sandbox ${helper_sources} base/descriptor.cpp base/errors.cpp
               base/parallel.cpp base/work_folder.cpp sandbox/channel.cpp)
target_include_directories(arbitro-sandbox PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(arbitro-sandbox PRIVATE -static ${SECCOMP_ARCHIVE})
add_executable(arbitro-probe sandbox/probe/main.cpp)
target_link_libraries(arbitro-probe PRIVATE -static)

add_executable(arbitro cli/main.cpp)
target_link_libraries(arbitro PRIVATE cli)
add_dependencies(arbitro arbitro-sandbox arbitro-probe)
