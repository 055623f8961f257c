// Provides the body of main() for a generator.
#pragma once

#include <cstdio>
#include <exception>

#include "arguments.hpp"

namespace arbitro {

// Calls `generate(const Arguments&)`, which must print one test input. Returns the exit status: 0
// on success, 2 for bad arguments, or 1 for any other exception. The reason for a failure goes to
// stderr.
template <class Generate>
int run_generator(int argc, const char* const* argv, Arguments::Names known, Generate generate) {
  try {
    generate(Arguments(argc, argv, known));
    return 0;
  } catch (const ArgumentError& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

}  // namespace arbitro
