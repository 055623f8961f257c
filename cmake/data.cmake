# The program looks for its data in ../share/arbitro. In a build folder that is a set of links, so
# an edit to a bundled problem takes effect without a build.
set(data_folder ${PROJECT_BINARY_DIR}/share/arbitro)
file(MAKE_DIRECTORY ${data_folder})
foreach(source problems reference generators checkers testcases examples judge/languages/languages.yaml)
  cmake_path(GET source FILENAME name)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${source} ${data_folder}/${name} SYMBOLIC)
endforeach()

# The folders from which a bundled problem's programs include headers.
function(problem_include_folders slug result)
  set(folders generators/lib checkers/lib generators/${slug} checkers/${slug} reference/${slug})
  list(TRANSFORM folders PREPEND ${PROJECT_SOURCE_DIR}/)
  set(${result} ${folders} PARENT_SCOPE)
endfunction()
