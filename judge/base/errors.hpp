// The ways in which work can fail. A verdict is not among them: it is a value.
#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace arbitro::inline base {

/// A mistake in a file that a person wrote, and how to mend it.
struct Diagnostic {
  std::string file;  ///< Its real path; show it through display_name().
  int line = 0;      ///< From 1; 0 when the mistake has no single line.
  std::string message;
  std::string remedy;

  bool operator==(const Diagnostic&) const = default;
};

std::string to_string(const Diagnostic& diagnostic);

/// The caller asked for something that cannot be done.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A package or a settings file has mistakes; holds all that were found.
class PackageError : public std::runtime_error {
 public:
  explicit PackageError(std::vector<Diagnostic> diagnostics);
  explicit PackageError(const Diagnostic& diagnostic) : PackageError(std::vector{diagnostic}) {}
  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

 private:
  std::vector<Diagnostic> diagnostics_;
};

/// One of the problem's own programs failed while it ran.
struct JudgeError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The machine failed. Never cached, and never charged to a contestant.
struct HostFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The work was stopped because its result is no longer wanted.
struct Cancelled : std::runtime_error {
  Cancelled() : std::runtime_error("cancelled") {}
};

/// Throws "cannot <what>: <the system's reason>".
[[noreturn]] void throw_system_fault(std::string_view what, int error = errno);

/// Passes on a system call's result, or throws if it is negative.
template <typename Result>
Result checked(Result result, std::string_view what) {
  if (result < 0) throw_system_fault(what);
  return result;
}

}  // namespace arbitro::inline base
