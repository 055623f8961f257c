// Running a program as a user's shell would.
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

  /// The value at a JSON pointer in `out`, such as "/tests/0/verdict": a string as it is, anything
  /// else as JSON, "<absent>" if there is none. Throws if `out` is not valid JSON.
  std::string at(const std::string& pointer) const;

  /// For each item of the array at `pointer`, its value for `key`, joined by spaces.
  std::string column(const std::string& pointer, const std::string& key) const;
};

std::ostream& operator<<(std::ostream& stream, const Finished& finished);

struct Launch {
  std::vector<std::string> command;
  std::map<std::string, std::string> environment;  ///< On top of the test's own.
  Path folder = ".";
  std::string input;
  bool on_terminal = false;  ///< Then all that is shown is in `out`.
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

/// Whether `condition` comes to hold within a minute.
bool eventually(const std::function<bool()>& condition);

/// The ids of the live processes whose command line holds `text`.
std::vector<pid_t> processes_with(const std::string& text);

}  // namespace arbitro::test
