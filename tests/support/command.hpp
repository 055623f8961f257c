// These helpers run a program as a user's shell would.
#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::test {

struct Finished {
  int status = -1;  ///< The exit status, or minus the signal.
  std::string out;
  std::string err;

  /// Returns the value at a JSON pointer in `out`, such as "/tests/0/verdict". A string comes
  /// without quotes, any other value as JSON, and a missing one as "<absent>". Throws if `out` is
  /// not valid JSON.
  std::string at(const std::string& pointer) const;

  /// Returns the value of `key` in each item of the array at `pointer`, joined by spaces.
  std::string column(const std::string& pointer, const std::string& key) const;
};

std::ostream& operator<<(std::ostream& stream, const Finished& finished);

struct Launch {
  std::vector<std::string> command;
  std::map<std::string, std::string> environment;  ///< These add to the test's own variables.
  Path folder = ".";
  std::string input;
  bool on_terminal = false;  ///< On a terminal, stdout and stderr both go to `out`.
};

class Running {
 public:
  explicit Running(const Launch& launch);
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;
  ~Running();

  pid_t id() const { return id_; }
  std::string err_so_far() const;
  Finished wait();

 private:
  pid_t id_ = -1;
  Descriptor out_;
  Descriptor err_;
  Descriptor terminal_;
};

/// Polls `condition`, and returns whether it became true within a minute.
bool eventually(const std::function<bool()>& condition);

/// Returns the ids of the live processes whose command line contains `text`.
std::vector<pid_t> processes_with(const std::string& text);

pid_t parent_of(pid_t process);

}  // namespace arbitro::test
