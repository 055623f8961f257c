// Trusted programs, outside the sandbox. Boost.Process stays behind this header.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::sandbox {

/// A running arbitro-sandbox, with no environment and with `socket` as its only connection.
class HelperProcess {
 public:
  HelperProcess(const Path& program, int socket);
  /// Waits for it to exit, which it does once the socket is closed.
  ~HelperProcess();

 private:
  struct Child;
  std::unique_ptr<Child> child_;
};

/// What a program of the host prints, on stdout and then on stderr, when run from the root folder.
/// Nothing if it cannot be started, fails, or takes more than half a minute.
std::optional<std::string> ask_host(const std::vector<std::string>& command);

/// The executable files of this name in the folders of PATH, in order; or the one at that path.
std::vector<Path> find_programs(const std::string& name);

}  // namespace arbitro::sandbox
