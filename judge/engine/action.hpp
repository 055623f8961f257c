// Compiling, generating, validating, solving and checking are all this one thing.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/file.hpp"
#include "sandbox/run.hpp"

namespace arbitro::engine {

struct Action {
  std::string label;  ///< For the log only.
  std::vector<std::string> command;
  std::vector<std::string> environment;
  std::string toolchain;             ///< Changes whenever the host's programs that it uses do.
  std::vector<std::string> visible;  ///< Where those programs are.
  std::map<std::string, File> inputs;
  std::map<std::string, File> large_inputs;  ///< Stored files to show read-only, with no copy.
  File standard_input;
  std::vector<std::string> outputs;  ///< Glob patterns.
  sandbox::RunLimits limits;
  /// A submission's run. Passing a limit is then a result like any other, and a near miss of the
  /// time limit is run again alone.
  bool judged = false;
  bool alone = false;
  bool remember_failure = true;  ///< Not for a compiler, which fails alike when the host does.
  std::string subfolder;         ///< See RunRequest.
  /// For a dialogue: see RunRequest.
  std::vector<int> accepting_codes;
  std::vector<sandbox::Fifos> fifos;
  bool transcribed = false;  ///< Only together with Caching::bypass.
};

struct ActionResult {
  sandbox::Outcome outcome;
  int runs = 1;
  File standard_output;
  /// What is not a regular file is there by name only.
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
