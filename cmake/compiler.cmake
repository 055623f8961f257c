set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# The judge spends its time in system calls and in other programs, so -O2 would slow the build for
# no measurable gain. The few targets and files that need it ask for it.
set(CMAKE_C_FLAGS_RELEASE -O1)
set(CMAKE_CXX_FLAGS_RELEASE -O1)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# Designated initializers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
# GCC 12 warns falsely about std::string concatenation at -O2 (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

find_program(CCACHE ccache)
if(CCACHE)
  # These settings let clones share results, let precompiled headers be cached, and keep ccache from
  # running the preprocessor a second time.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# Everything links `sanitizers`, except the sandbox's helper. That must be a static program, which ASan
# and TSan do not support, so it links `static_sanitizers`.
add_library(sanitizers INTERFACE)
add_library(static_sanitizers INTERFACE)
if(ARBITRO_SANITIZE STREQUAL "thread")
  # GCC warns that TSan ignores the memory fences in Boost.Asio's headers.
  target_compile_options(sanitizers INTERFACE -fsanitize=thread $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
  target_link_options(sanitizers INTERFACE -fsanitize=thread)
elseif(ARBITRO_SANITIZE)
  # Undefined behaviour executes an illegal instruction, which ASan reports with a stack trace. That
  # compiles in half the time of UBSan's own reports, as does calling ASan instead of inlining it.
  target_compile_options(static_sanitizers INTERFACE -fsanitize=undefined -fno-sanitize=vptr
                         -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS)
  target_link_libraries(sanitizers INTERFACE static_sanitizers)
  target_compile_options(sanitizers INTERFACE -fsanitize=address
                         $<$<CXX_COMPILER_ID:GNU>:--param=asan-instrumentation-with-call-threshold=0>)
  target_link_options(sanitizers INTERFACE -fsanitize=address)
endif()
