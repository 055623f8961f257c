// A request to the sandbox, and its result.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/os/descriptor.hpp"
#include "sandbox/outcome.hpp"

namespace arbitro::sandbox {

/// The names of two FIFOs in a program's work folder.
struct Fifos {
  std::string incoming;
  std::string outgoing;

  static auto fields(auto& self) { return std::tie(self.incoming, self.outgoing); }
};

/// Describes one program to run. The caller keeps ownership of the descriptors. The program gets
/// copies of the files, never the descriptors themselves.
struct RunRequest {
  /// The first word must be a path, because PATH is not searched.
  std::vector<std::string> command;
  std::vector<std::string> environment;  ///< "NAME=value". HOME and TMPDIR are added.
  RunLimits limits;
  /// Host paths that the program may read, in addition to the system's programs and libraries.
  std::vector<std::string> visible;
  /// Files to copy into the work folder, by name. A name that ends in "/" creates a folder.
  std::map<std::string, int> inputs;
  /// Symbolic links to create in the work folder, by name. Each target must be a visible path.
  std::map<std::string, std::string> links;
  int standard_input = -1;   ///< A regular file, or -1 for empty input.
  int standard_output = -1;  ///< A file to append to, or -1 to discard the output.
  /// Glob patterns for the files to collect from the work folder after the run.
  std::vector<std::string> outputs;
  /// Lets the program start processes even under polling accounting, which measures child processes
  /// only roughly.
  bool trusted = false;
  /// If set, this Sandbox runs no other job at the same time.
  bool alone = false;
  /// For the jury (the interactor or manager) of a dialogue: the exit codes after which the
  /// contestants may run on. If the jury ends in any other way, the contestants are stopped.
  std::vector<int> accepting_codes{0};
  /// In a dialogue: a pair of FIFOs for each program that this one talks to. If empty, the program
  /// talks on stdin and stdout.
  std::vector<Fifos> fifos;
  /// For an interactor or a manager: a file to append all exchanged data to, or -1 for no
  /// transcript.
  int transcript = -1;
  /// If not empty, the program runs in a subfolder with this name. This is for programs that depend
  /// on the name of their current folder.
  std::string subfolder;
  /// Whether the command starts CPython 3. The program may then come from a fork server, if the
  /// tier and the rest of the command allow it.
  bool is_cpython = false;
};

struct RunResult {
  Outcome outcome;
  /// The files that match RunRequest::outputs, by relative path. A matching link, folder, pipe or
  /// device is listed with an empty descriptor.
  std::map<std::string, Descriptor> outputs;
  /// For a contestant in a dialogue: true if the jury (the interactor or manager) ended before it
  /// got end-of-file from this contestant. The contestant's exit then cannot have caused the
  /// jury's.
  bool outlived_jury = false;
};

/// The results of a dialogue: those of the jury (the interactor or manager) and of each program
/// that it talked to.
struct Dialogue {
  RunResult jury;
  std::vector<RunResult> contestants;
};

}  // namespace arbitro::sandbox
