// Provides the body of main() for a validator.
#pragma once

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "arguments.hpp"
#include "bounds_log.hpp"
#include "judge_protocol.hpp"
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

// Validates the file at `path`, or stdin if `path` is null. Returns the exit status of testlib's
// protocol.
template <class Validate>
int validate_file(const char* path, int argc, const char* const* argv, Arguments::Names known,
                  Validate& validate) {
  // A validator parses arguments and reports failures exactly as a generator does.
  return run_generator(argc, argv, known, [&](const Arguments& arguments) {
    const WholeFile file = path == nullptr ? WholeFile(stdin) : WholeFile(path);
    if (!file.was_opened()) throw ArgumentError("the input " + file.problem());
    if (!file.problem().empty()) throw InvalidInput("the input " + file.problem());
    const char* bounds_path = std::getenv("ARBITRO_BOUNDS");
    const bool logs_bounds = bounds_path != nullptr && *bounds_path != '\0';
    BoundsLog bounds;
    StrictReader input(file.text(), logs_bounds ? &bounds : nullptr);
    validate(arguments, input);
    input.read_end();
    if (logs_bounds) write_bounds(bounds, bounds_path);
  });
}

// Validates as `validator [FILE [SUBTASK]] [OPTION...]`. CMS passes the subtask's number whether or
// not the validator has a use for it, so it becomes --subtask only if that option is declared.
template <class Validate>
int validate_for_cms(int argc, const char* const* argv, Arguments::Names known,
                     Validate& validate) {
  int next = 1;
  const char* path = next < argc && !begins_with(argv[next], "--") ? argv[next++] : nullptr;
  const char* subtask = next < argc && is_digits(argv[next]) ? argv[next++] : nullptr;
  std::vector<const char*> words{argv[0]};
  for (const std::string_view name : known) {
    if (name == "subtask" && subtask != nullptr) words.insert(words.end(), {"--subtask", subtask});
  }
  words.insert(words.end(), argv + next, argv + argc);
  return validate_file(path, static_cast<int>(words.size()), words.data(), known, validate);
}

}  // namespace detail

// Calls `validate(const Arguments&, StrictReader&)` on stdin. Input that `validate` leaves unread
// is invalid. Returns the exit status: 0 for a valid input, 1 for an invalid input or 2 for bad
// arguments. The reason for a failure goes to stderr.
//
// Under the CMS protocol, the first argument names the input. Under the Kattis protocol, the exit
// status is 42 for a valid input and 43 for an invalid one.
//
// If the input is valid and the environment variable ARBITRO_BOUNDS names a file, writes to that
// file which bounds the input reaches.
template <class Validate>
int run_validator(int argc, const char* const* argv, Arguments::Names known, Validate validate) {
  if constexpr (detail::judge_protocol == detail::JudgeProtocol::cms) {
    return detail::validate_for_cms(argc, argv, known, validate);
  } else if constexpr (detail::judge_protocol == detail::JudgeProtocol::kattis) {
    const int status = detail::validate_file(nullptr, argc, argv, known, validate);
    if (status == 0) return detail::kattis_accepted;
    return status == 1 ? detail::kattis_rejected : status;
  } else {
    return detail::validate_file(nullptr, argc, argv, known, validate);
  }
}

}  // namespace arbitro
