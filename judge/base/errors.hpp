// Arbitro's exception types. A verdict such as Wrong Answer is an ordinary return value, and is
// never thrown.
#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace arbitro::inline base {

/// An error or a warning about a file that a person wrote, with advice on how to fix it.
struct Diagnostic {
  std::string file;  ///< The real path. Pass it through display_name() before showing it.
  int line = 0;      ///< Counted from 1, or 0 if no single line is at fault.
  std::string message;
  std::string remedy;

  bool operator==(const Diagnostic&) const = default;
};

std::string to_string(const Diagnostic& diagnostic);

/// The caller asked for something that cannot be done.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A package or a settings file has errors. The exception holds all the errors that were found.
class PackageError : public std::runtime_error {
 public:
  explicit PackageError(std::vector<Diagnostic> diagnostics);
  explicit PackageError(const Diagnostic& diagnostic) : PackageError(std::vector{diagnostic}) {}
  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

 private:
  std::vector<Diagnostic> diagnostics_;
};

/// One of the problem's own programs, such as its checker, failed while it ran.
struct JudgeError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The host machine failed, as with a full disk. Such a failure is never cached, and never counts
/// against a contestant.
struct HostFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A disk is full, or the user's quota on it is used up.
struct DiskFull : HostFault {
  using HostFault::HostFault;
};

/// The work was stopped because its result is no longer wanted.
struct Cancelled : std::runtime_error {
  Cancelled() : std::runtime_error("cancelled") {}
};

/// Throws HostFault, or DiskFull, with the message "cannot <what>: <the description of `error`>".
[[noreturn]] void throw_system_fault(std::string_view what, int error = errno);

/// Returns a system call's result, or throws HostFault if the result is negative.
template <typename Result>
Result checked(Result result, std::string_view what) {
  if (result < 0) throw_system_fault(what);
  return result;
}

}  // namespace arbitro::inline base
