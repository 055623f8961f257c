#include "cli/report_files.hpp"

#include "cli/destination.hpp"
#include "report/html/report.hpp"
#include "report/junit/junit.hpp"

namespace arbitro::cli {

void ReportFileOptions::declare(OptionList& options) {
  options.text("--html", "FILE", html, "Also write the result as a page");
  options.text("--junit", "FILE", junit, "Also write the result as JUnit XML");
}

ReportFiles::ReportFiles(const Context& context, const ReportFileOptions& options,
                         std::vector<std::string> inputs)
    : context_(context) {
  if (!options.html.empty()) page_ = destination_of(options.html, inputs);
  inputs.push_back(options.html);
  if (!options.junit.empty()) junit_ = destination_of(options.junit, inputs);
}

void ReportFiles::warn_of_missing_picture(const std::string& fault) const {
  if (!fault.empty()) context_.console.warn({{"", 0, "the page lacks a picture: " + fault}});
}

void ReportFiles::write(const report::GradedSubmission& graded) const {
  if (has_page()) replace_file(page_, report::to_html(graded));
  if (!junit_.empty()) replace_file(junit_, report::to_junit(graded.report));
}

void ReportFiles::write(const std::vector<report::VerifiedProblem>& problems) const {
  if (has_page()) replace_file(page_, report::to_html(problems));
  if (!junit_.empty()) replace_file(junit_, report::to_junit(problems));
}

}  // namespace arbitro::cli
