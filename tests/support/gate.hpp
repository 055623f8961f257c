#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

namespace arbitro::test {

/// Holds sandboxed Python programs until the test lets them go on. A program that reaches the gate
/// puts a unique mark in its command line and waits for a signal, which the test sends.
class Gate {
 public:
  Gate();

  /// Returns the Python code that waits at the gate. It must come first in the program.
  std::string code() const;

  /// Waits until a program is at the gate. Like the two below, it returns false after a minute.
  bool is_reached() const;

  /// Lets every program through until `condition` holds.
  bool open_until(const std::function<bool()>& condition) const;

  /// Lets programs through until `count` of them have passed and ended.
  bool let_through(std::size_t count) const;

 private:
  /// Signals the marked programs, and returns their ids.
  std::vector<pid_t> signal_all() const;

  std::string mark_;
};

}  // namespace arbitro::test
