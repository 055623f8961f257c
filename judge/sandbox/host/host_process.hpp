// Starts trusted programs outside the sandbox. Boost.Process is used only in the .cpp file, so
// other code does not depend on it.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::sandbox {

/// A running arbitro-sandbox process. Its environment is empty, and `socket` is its only connection
/// to the judge.
class HelperProcess {
 public:
  HelperProcess(const Path& program, int socket);
  /// Waits for the process to exit, which happens once the judge's end of the socket is closed.
  ~HelperProcess();

 private:
  struct Child;
  std::unique_ptr<Child> child_;
};

/// Runs `command` outside the sandbox, in the folder "/", and returns its stdout followed by its
/// stderr. Returns nullopt if the command cannot be started, fails, or takes longer than `limit`.
std::optional<std::string> run_host_command(const std::vector<std::string>& command,
                                            std::chrono::seconds limit = std::chrono::seconds(30));

/// Returns every executable file called `name` in the folders of PATH, in order. If `name` is an
/// absolute path, only that path is checked.
std::vector<Path> find_programs(const std::string& name);

}  // namespace arbitro::sandbox
