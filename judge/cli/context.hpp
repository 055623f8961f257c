#pragma once

#include "base/archive/unpacker.hpp"
#include "cli/console.hpp"
#include "cli/global_options.hpp"
#include "cli/interruption.hpp"

namespace arbitro::cli {

enum class ExitStatus { success = 0, answer_is_no = 1, bad_usage = 2, fault = 3 };

/// The global options and shared services that every command receives.
struct Context {
  const GlobalOptions& options;
  Console& console;
  Interruption& interruption;
  Unpacker& unpacker;

  /// Returns `path` itself or, for a zip, the folder of its contents. If all those contents are in
  /// one folder, that folder is returned.
  Path unpacked(const Path& path) const;

  /// Prints a report as the options ask, and returns the exit status for its verdict.
  ExitStatus present_report(const Report& report) const;
};

ExitStatus status_of(Verdict verdict);

}  // namespace arbitro::cli
