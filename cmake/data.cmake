# The program looks for its data in ../share/arbitro. In a build folder that is a set of links, so
# an edit to a bundled problem takes effect without a build.
set(data_folder ${PROJECT_BINARY_DIR}/share/arbitro)
file(MAKE_DIRECTORY ${data_folder})
set(data_folders problems reference generators checkers testcases examples judge/languages/runners)
list(APPEND data_folders judge/exporting/adapters judge/sandbox/python_hook)
set(data_files judge/languages/languages.yaml packaging/problem.schema.json
    packaging/contest.schema.json)
list(TRANSFORM data_folders PREPEND ${PROJECT_SOURCE_DIR}/)
list(TRANSFORM data_files PREPEND ${PROJECT_SOURCE_DIR}/)
foreach(source ${data_folders} ${data_files})
  cmake_path(GET source FILENAME name)
  file(CREATE_LINK ${source} ${data_folder}/${name} SYMBOLIC)
endforeach()

set(ARBITRO_KATEX /usr/share/javascript/katex CACHE PATH "KaTeX's script, stylesheet and fonts")
file(CREATE_LINK ${ARBITRO_KATEX} ${data_folder}/katex SYMBOLIC)
set(ARBITRO_CODEMIRROR /usr/share/javascript/codemirror CACHE PATH "CodeMirror 5, for the editor")
file(CREATE_LINK ${ARBITRO_CODEMIRROR} ${data_folder}/codemirror SYMBOLIC)

# The folders from which a bundled problem's programs include headers.
function(problem_include_folders slug result)
  set(folders generators/lib checkers/lib generators/${slug} checkers/${slug} reference/${slug})
  list(TRANSFORM folders PREPEND ${PROJECT_SOURCE_DIR}/)
  set(${result} ${folders} PARENT_SCOPE)
endfunction()
