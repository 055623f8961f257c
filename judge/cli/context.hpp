// What every command starts from, and the steps that several of them share.
#pragma once

#include "cli/console.hpp"
#include "cli/interruption.hpp"
#include "cli/options.hpp"
#include "model/problem.hpp"

namespace arbitro::cli {

struct Context {
  const Options& options;
  Console& console;
  Interruption& interruption;
  Unpacker& unpacker;

  /// The problem, with the limits that the command line gives.
  Problem open(const std::string& argument) const;

  /// The same for all the command's problems. Reports the mistakes of all of them at once.
  std::vector<Problem> open_all() const;

  /// The same for the command's one problem, cut down to the chosen subtasks. Shows its warnings.
  Problem open_selection() const;

  /// Throws UsageError unless the problem is a native folder, which `option` can write to.
  void require_own_folder(const Problem& problem, const std::string& option) const;

  /// The path itself, or for a zip the folder with its contents, less any wrappers.
  Path unpacked(const Path& path) const;

  Program submission() const;

  /// Prints a report as the options ask, and returns the exit status that goes with it.
  ExitStatus conclude(const Report& report) const;
};

ExitStatus status_of(Verdict verdict);

}  // namespace arbitro::cli
