#pragma once

namespace arbitro::inline model {

/// The rules on which Arbitro and other judges differ. The defaults are Arbitro's own. The reader
/// of another judge's package relaxes them, so that a package that works there also works here.
struct Conventions {
  /// The package has Arbitro's own problem.yaml. In that case Arbitro may edit the file, and a
  /// message may tell the user which key to add.
  bool has_native_manifest = true;

  /// Stored tests are validated before anything is graded. Otherwise only `generate` and `verify`
  /// validate them, and an invalid test does not stop grading.
  bool validates_stored_tests = true;

  /// A validator whose language is unknown or not installed is skipped, rather than an error.
  bool skips_unrunnable_validators = false;

  /// Each stored answer is itself a correct output, so `verify` checks it. If false, an answer file
  /// may hold any data that the checker needs.
  bool answers_are_outputs = true;

  /// `verify` only warns if the checker or a validator mishandles deliberately bad data.
  bool probe_failures_are_warnings = false;

  /// `verify` warns if the package has no checksums of its generated tests.
  bool expects_checksums = true;

  /// The list of allowed languages may name some that are not in the language table.
  bool ignores_unknown_languages = false;

  /// A submission in a language for which the problem has no grader is built without one.
  bool allows_languages_without_grader = false;

  /// If one of the problem's own programs fails to compile, it is compiled again with the settings
  /// of an older compiler.
  bool allows_dated_sources = false;

  /// Under the CMS protocol, the checker's files have the names that CMS gives them. Some checkers
  /// open those names, and ignore their arguments.
  bool uses_cms_file_names = false;

  /// A statement may mark the places of its samples with Kattis's "{{nextsample}}".
  bool has_sample_markers = false;

  /// In an output-only problem, a site shows the answer of a public test only if the test is in a
  /// subtask that is worth no points. This says whether that subtask must be public too.
  bool samples_need_public_subtask = true;

  /// For an interactive sample, a site shows only the transcript, and hides the input file that the
  /// interactor read.
  bool hides_interactor_input = false;
};

}  // namespace arbitro::inline model
