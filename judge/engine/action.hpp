// An Action describes one sandboxed run of a command: its inputs, outputs and limits. Compiling,
// generating, validating, solving and checking are all actions, so they share one cache.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/file.hpp"
#include "sandbox/run.hpp"

namespace arbitro::engine {

struct Action {
  std::string label;  ///< Used only in log messages.
  std::vector<std::string> command;
  std::vector<std::string> environment;
  /// Identifies the host programs, such as a compiler, that the action uses. It is part of the
  /// cache key, and must change whenever those programs change.
  std::string toolchain;
  /// The host paths that the action may read, where its toolchain is installed.
  std::vector<std::string> visible;
  std::map<std::string, File> inputs;
  /// Stored files that are linked into the work folder read-only, instead of being copied.
  std::map<std::string, File> large_inputs;
  File standard_input;
  std::vector<std::string> outputs;  ///< Glob patterns for the files to collect.
  sandbox::RunLimits limits;
  /// Whether this is a run of a submission. If so, exceeding a limit is a normal result that is
  /// cached, and a run just over the time limit is repeated with nothing else running.
  bool judged = false;
  bool alone = false;
  /// Whether a failed run may be cached. It is false for compilers, because a failure caused by the
  /// host looks the same as a compilation error.
  bool remember_failure = true;
  /// If not empty, the program runs in a subfolder with this name. See RunRequest::subfolder.
  std::string subfolder;
  /// For an interactor or a manager: the exit codes after which the contestant's processes may keep
  /// running. Any other ending stops them. See RunRequest::accepting_codes.
  std::vector<int> accepting_codes;
  /// A pair of FIFOs for each program that this one talks to. If empty, it uses stdin and stdout.
  std::vector<sandbox::Fifos> fifos;
  /// Whether to record the dialogue's transcript. Use it only with Caching::bypass, because
  /// transcripts are not cached.
  bool transcribed = false;
  /// Whether a judged run that is just over its time limit is repeated. That holds up all other
  /// runs.
  bool repeats_near_miss = true;
  bool is_cpython = false;  ///< See RunRequest::is_cpython.
};

struct ActionResult {
  sandbox::Outcome outcome;
  int runs = 1;
  File standard_output;
  /// The collected files by name. The value is nullopt for anything that is not a regular file.
  std::map<std::string, std::optional<File>> outputs;
  /// For a contestant's process: true if the interactor or manager (the "jury") ended before it got
  /// end-of-file from this process, so this process's exit cannot have caused the jury's. See
  /// RunResult::outlived_jury.
  bool outlived_jury = false;
  File transcript;
};

enum class Caching {
  reuse,    ///< Take a stored result if there is one; otherwise run and store.
  refresh,  ///< Run, and store.
  bypass    ///< Run, and store nothing.
};

}  // namespace arbitro::engine
