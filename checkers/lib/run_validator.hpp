// The main function of a validator.
#pragma once

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#include "arguments.hpp"
#include "bounds_log.hpp"
#include "run_generator.hpp"
#include "strict_reader.hpp"
#include "whole_file.hpp"

namespace arbitro {
namespace detail {

// A failure is the caller's mistake, like a bad argument, and says nothing against the input.
inline void write_bounds(const BoundsLog& bounds, const char* path) {
  std::FILE* file = std::fopen(path, "w");
  const bool written = file != nullptr && std::fputs(bounds.text().c_str(), file) >= 0;
  const bool closed = file != nullptr && std::fclose(file) == 0;
  if (written && closed) return;
  const std::string reason = std::strerror(errno);
  throw ArgumentError("ARBITRO_BOUNDS names a file that cannot be written: " + reason);
}

}  // namespace detail

// Calls `validate(const Arguments&, StrictReader&)` on stdin, and requires that it read all of it.
// Returns the exit status: 0 valid, 1 invalid, 2 bad arguments, with the reason on stderr.
// If the input is valid and ARBITRO_BOUNDS names a file, writes there which bounds it reaches.
template <class Validate>
int run_validator(int argc, const char* const* argv, Arguments::Names known, Validate validate) {
  // The two kinds of program take arguments and report failures in the same way.
  return run_generator(argc, argv, known, [&](const Arguments& arguments) {
    const detail::WholeFile file(stdin);
    if (!file.problem().empty()) throw InvalidInput("the input " + file.problem());
    const char* bounds_path = std::getenv("ARBITRO_BOUNDS");
    const bool logs_bounds = bounds_path != nullptr && *bounds_path != '\0';
    BoundsLog bounds;
    StrictReader input(file.text(), logs_bounds ? &bounds : nullptr);
    validate(arguments, input);
    input.read_end();
    if (logs_bounds) detail::write_bounds(bounds, bounds_path);
  });
}

}  // namespace arbitro
