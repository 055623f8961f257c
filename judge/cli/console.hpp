#pragma once

#include "cli/global_options.hpp"
#include "report/exported_package.hpp"
#include "report/gaps.hpp"
#include "report/json/gradebook.hpp"
#include "report/json/json.hpp"
#include "report/new_problem.hpp"
#include "report/test_strength.hpp"
#include "report/text/gradebook.hpp"
#include "report/text/host.hpp"
#include "report/text/live_progress.hpp"
#include "report/text/problem.hpp"
#include "report/text/report.hpp"
#include "report/written_booklet.hpp"

namespace arbitro::cli {

/// A command's output. Results go to stdout, and progress and warnings go to stderr. Colour and
/// live progress are used only on a terminal.
class Console {
 public:
  explicit Console(const GlobalOptions& options);

  const report::Palette& palette() const { return palette_; }
  const report::Palette& error_palette() const { return error_palette_; }
  Progress& progress() { return shows_progress_ ? live_ : silent_; }
  /// Returns a progress display for long jobs. Unlike progress(), it also reports when stderr is
  /// not a terminal, by printing a line every few seconds.
  Progress& long_job_progress() { return quiet_ ? silent_ : live_; }
  void finish_progress() { live_.finish(); }

  void print(std::string_view text);
  void print_to_stderr(std::string_view text);
  void warn(const std::vector<Diagnostic>& warnings);

  /// Prints a result as JSON if --json was given, and as text otherwise.
  template <typename Result>
  void present(const Result& result) {
    print(json_ ? report::to_json(result) : report::to_text(result, palette_));
  }

  /// Prints a result like present(), except that -q shortens the text form to a summary.
  template <typename Result>
  void present_or_summarize(const Result& result) {
    if (quiet_ && !json_) {
      print(report::summary_of(result, palette_));
    } else {
      present(result);
    }
  }

 private:
  bool json_;
  bool quiet_;
  bool shows_progress_;
  report::Palette palette_;
  report::Palette error_palette_;
  Progress silent_;
  report::LiveProgress live_;
};

}  // namespace arbitro::cli
