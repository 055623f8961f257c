#pragma once

#include "cli/context.hpp"
#include "report/page_subjects.hpp"

namespace arbitro::cli {

/// The files of --html and --junit.
class ReportFiles {
 public:
  /// Throws UsageError if one of them cannot be written.
  explicit ReportFiles(const Context& context);

  bool has_page() const { return !page_.empty(); }

  /// Tells the user why a page lacks a picture, if there is a fault.
  void warn_of_picture(const std::string& fault) const;

  void write(report::GradedSubmission graded) const;
  void write(std::vector<report::VerifiedProblem> problems) const;

 private:
  void restore_names(std::string& text) const;
  void restore_names(Diagnostic& diagnostic) const;

  const Context& context_;
  Path page_;
  Path junit_;
};

/// Runs `work`. If the package stops it, first passes the reason to `record`, so that the files of
/// an earlier run do not pass for this one's.
template <typename Work, typename Record>
auto recording_errors(const Work& work, const Record& record) {
  try {
    return work();
  } catch (const JudgeError& error) {
    record(error.what());
    throw;
  } catch (const PackageError& error) {
    record(error.what());
    throw;
  }
}

}  // namespace arbitro::cli
