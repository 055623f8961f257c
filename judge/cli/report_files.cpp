#include "cli/report_files.hpp"

#include "cli/destination.hpp"
#include "report/html/report.hpp"
#include "report/junit/junit.hpp"

namespace arbitro::cli {

ReportFiles::ReportFiles(const Context& context) : context_(context) {
  const Options& options = context.options;
  std::vector<std::string> taken = options.problems;
  taken.insert(taken.end(), options.files.begin(), options.files.end());
  taken.push_back(options.problem);
  if (!options.html.empty()) page_ = destination_of(options.html, taken);
  taken.push_back(options.html);
  if (!options.junit.empty()) junit_ = destination_of(options.junit, taken);
}

void ReportFiles::warn_of_picture(const std::string& fault) const {
  if (!fault.empty()) context_.console.warn({{"", 0, "the page lacks a picture: " + fault}});
}

/// Files in zips get the names that the user knows. That must come before any escaping.
void ReportFiles::restore_names(std::string& text) const {
  text = context_.unpacker.without_scratch(text);
}

void ReportFiles::restore_names(Diagnostic& diagnostic) const {
  for (std::string* text : {&diagnostic.file, &diagnostic.message, &diagnostic.remedy})
    restore_names(*text);
}

void ReportFiles::write(report::GradedSubmission graded) const {
  restore_names(graded.report.fault);
  restore_names(graded.report.compile.log);
  if (has_page()) replace_file(page_, report::to_html(graded));
  if (!junit_.empty()) replace_file(junit_, report::to_junit(graded.report));
}

void ReportFiles::write(std::vector<report::VerifiedProblem> problems) const {
  for (report::VerifiedProblem& problem : problems) {
    restore_names(problem.error);
    for (Diagnostic& fault : problem.verification.faults) restore_names(fault);
    for (Diagnostic& warning : problem.verification.warnings) restore_names(warning);
    for (Verification::Solution& solution : problem.verification.solutions) {
      for (Surprise& surprise : solution.surprises) restore_names(surprise.diagnostic);
    }
  }
  if (has_page()) replace_file(page_, report::to_html(problems));
  if (!junit_.empty()) replace_file(junit_, report::to_junit(problems));
}

}  // namespace arbitro::cli
