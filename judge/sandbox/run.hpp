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

/// Descriptors are borrowed. The program only ever gets copies of the files behind them.
struct RunRequest {
  std::vector<std::string> command;      ///< Starts with a path; nothing searches for it.
  std::vector<std::string> environment;  ///< "NAME=value". HOME and TMPDIR are added.
  RunLimits limits;
  std::vector<std::string> visible;   ///< Paths of the host to see besides the system's programs.
  std::map<std::string, int> inputs;  ///< For the work folder; "name/" makes a folder.
  std::map<std::string, std::string> links;  ///< Links for the work folder, to visible paths.
  int standard_input = -1;                   ///< A regular file, or -1 for an empty one.
  int standard_output = -1;                  ///< A file to append to, or -1 to discard it.
  std::vector<std::string> outputs;          ///< Glob patterns for the files to bring back.
  bool trusted = false;  ///< May start processes even where those are measured only roughly.
  bool alone = false;    ///< Nothing else of this sandbox runs meanwhile.
  /// For the jury of a dialogue: any other end of it stops the contestants.
  std::vector<int> accepting_codes{0};
  /// In a dialogue, a pair for each partner. With none, it talks on stdin and stdout.
  std::vector<Fifos> fifos;
  int transcript = -1;  ///< For the jury of a dialogue: a file to append all that is said to.
  /// If not empty, the work folder is a subfolder of this name, for a program that looks at that.
  std::string subfolder;
};

struct RunResult {
  Outcome outcome;
  /// By relative path. A link, folder, pipe or device is there too, with an empty descriptor.
  std::map<std::string, Descriptor> outputs;
  /// For a contestant in a dialogue: the jury ended before it could know that this one was gone.
  bool outlived_jury = false;
};

/// A jury, and the programs that it talks to.
struct Dialogue {
  RunResult jury;
  std::vector<RunResult> contestants;
};

}  // namespace arbitro::sandbox
