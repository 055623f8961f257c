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
  std::string subfolder;  ///< See RunRequest::subfolder.
  /// These two fields are for dialogues. See the fields of the same names in RunRequest.
  std::vector<int> accepting_codes;
  std::vector<sandbox::Fifos> fifos;
  /// Whether to record the dialogue's transcript. Use it only with Caching::bypass, because
  /// transcripts are not cached.
  bool transcribed = false;
};

struct ActionResult {
  sandbox::Outcome outcome;
  int runs = 1;
  File standard_output;
  /// The collected files by name. The value is nullopt for anything that is not a regular file.
  std::map<std::string, std::optional<File>> outputs;
  bool outlived_jury = false;  ///< See RunResult.
  File transcript;
};

enum class Caching {
  reuse,    ///< Take a stored result if there is one; otherwise run and store.
  refresh,  ///< Run, and store.
  bypass    ///< Run, and store nothing.
};

}  // namespace arbitro::engine
