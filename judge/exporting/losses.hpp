#pragma once

#include <string>
#include <vector>

#include "base/errors.hpp"

namespace arbitro::exporting {

/// Collects what an export cannot keep of a problem, so that all of it is reported together.
class Losses {
 public:
  /// The messages are attributed to `manifest`.
  Losses(std::string manifest, bool lossy) : manifest_(std::move(manifest)), lossy_(lossy) {}

  /// Records a loss that changes no score.
  void warn(std::string message, std::string remedy = "");

  /// Records a loss that could change a score. It is an error unless the export is lossy.
  void change(std::string message, std::string remedy = "");

  /// Throws PackageError for something without which no package can be written. The exception also
  /// holds the earlier errors.
  [[noreturn]] void refuse(std::string message, std::string remedy = "");

  void throw_if_errors() const;
  const std::vector<Diagnostic>& warnings() const { return warnings_; }

 private:
  void add(std::vector<Diagnostic>& list, std::string message, std::string remedy) const;

  std::string manifest_;
  bool lossy_;
  std::vector<Diagnostic> warnings_;
  std::vector<Diagnostic> errors_;
};

}  // namespace arbitro::exporting
