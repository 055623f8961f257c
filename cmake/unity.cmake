# Most of the time to compile a source file goes on the standard library's headers and templates,
# which are the same for every file. So the sources of a folder are compiled a few at a time, as a
# "unity" file that includes them. A batch is small enough to rebuild in seconds after an edit.
#
# CMake's own UNITY_BUILD writes absolute paths, which keep ccache from sharing work between clones.
set(ARBITRO_UNITY_SIZE 6 CACHE STRING "The most source files in one batch; 1 compiles each alone")

# unity_sources(TARGET FILE...) adds the files, which have absolute paths, to the target in batches.
function(unity_sources target)
  if(ARBITRO_UNITY_SIZE EQUAL 1)
    target_sources(${target} PRIVATE ${ARGN})
    return()
  endif()
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  set(folders "")
  foreach(file ${ARGN})
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    cmake_path(GET file PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} folder)
    list(APPEND folders ${folder})
    list(APPEND includes_${folder} "#include \"${file}\"\n")
  endforeach()
  list(REMOVE_DUPLICATES folders)
  foreach(folder ${folders})
    list(LENGTH includes_${folder} count)
    math(EXPR last "(${count} - 1) / ${ARBITRO_UNITY_SIZE}")
    foreach(batch RANGE ${last})
      math(EXPR start "${count} * ${batch} / (${last} + 1)")
      math(EXPR length "${count} * (${batch} + 1) / (${last} + 1) - ${start}")
      list(SUBLIST includes_${folder} ${start} ${length} includes)
      list(JOIN includes "" includes)
      set(unity_file ${PROJECT_BINARY_DIR}/unity/${target}/${folder}_${batch}.cpp)
      file(CONFIGURE OUTPUT ${unity_file} CONTENT "@includes@" @ONLY)
      target_sources(${target} PRIVATE ${unity_file})
    endforeach()
  endforeach()
endfunction()
