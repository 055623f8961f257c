// Provides the body of main() for a validator.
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

// Writes the bounds log to `path`. A failure throws ArgumentError, because it is the mistake of
// whoever ran the validator and does not mean that the input is invalid.
inline void write_bounds(const BoundsLog& bounds, const char* path) {
  std::FILE* file = std::fopen(path, "w");
  const bool written = file != nullptr && std::fputs(bounds.text().c_str(), file) >= 0;
  const bool closed = file != nullptr && std::fclose(file) == 0;
  if (written && closed) return;
  const std::string reason = std::strerror(errno);
  throw ArgumentError("ARBITRO_BOUNDS names a file that cannot be written: " + reason);
}

}  // namespace detail

// Calls `validate(const Arguments&, StrictReader&)` on stdin. Input that `validate` leaves unread
// is invalid. Returns the exit status: 0 for a valid input, 1 for an invalid input or 2 for bad
// arguments. The reason for a failure goes to stderr.
//
// If the input is valid and the environment variable ARBITRO_BOUNDS names a file, writes to that
// file which bounds the input reaches.
template <class Validate>
int run_validator(int argc, const char* const* argv, Arguments::Names known, Validate validate) {
  // A validator parses arguments and reports failures exactly as a generator does.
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
