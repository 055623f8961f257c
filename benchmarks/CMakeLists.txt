problem_include_folders(park park_folders)
file(GLOB park_benchmarks CONFIGURE_DEPENDS park/*.cpp)
foreach(source ${park_benchmarks})
  cmake_path(GET source STEM name)
  add_executable(bench-park-${name} ${source})
  target_include_directories(bench-park-${name} PRIVATE ${park_folders})
  target_compile_options(bench-park-${name} PRIVATE -O2) # The judge compiles solutions with -O2.
  target_compile_definitions(bench-park-${name} PRIVATE ARBITRO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endforeach()

add_executable(bench-queue EXCLUDE_FROM_ALL queue/main.cpp)
target_link_libraries(bench-queue PRIVATE db)
