find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)
file(GLOB install_tests CONFIGURE_DEPENDS test_*.py)
foreach(file ${install_tests})
  cmake_path(GET file STEM name)
  add_test(NAME Install.${name} COMMAND ${SYSTEM_PYTHON} -B -m unittest -v ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(Install.${name} PROPERTIES LABELS install TIMEOUT 600
                       ENVIRONMENT ARBITRO_BUILD=${PROJECT_BINARY_DIR})
endforeach()
