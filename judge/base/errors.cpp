#include "base/errors.hpp"

#include <system_error>
#include <utility>

#include "base/os/display_name.hpp"

namespace arbitro::inline base {
namespace {

std::string one_per_line(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (!text.empty()) text += '\n';
    text += to_string(diagnostic);
  }
  return text;
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
  std::string text = display_name(diagnostic.file);
  if (diagnostic.line > 0) text += ":" + std::to_string(diagnostic.line);
  if (!text.empty()) text += ": ";
  text += diagnostic.message;
  if (!diagnostic.remedy.empty()) text += "\n  remedy: " + diagnostic.remedy;
  return text;
}

PackageError::PackageError(std::vector<Diagnostic> diagnostics)
    : std::runtime_error(one_per_line(diagnostics)), diagnostics_(std::move(diagnostics)) {}

void throw_system_fault(std::string_view what, int error) {
  const std::string message =
      "cannot " + std::string(what) + ": " + std::generic_category().message(error);
  if (error == ENOSPC || error == EDQUOT) throw DiskFull(message);
  throw HostFault(message);
}

}  // namespace arbitro::inline base
