// The HTML components that the report pages share. assets/page.css defines their CSS classes.
#pragma once

#include <vector>

#include "model/verdict.hpp"
#include "report/html/html.hpp"

namespace arbitro::report {

/// The colour of a badge, notice or table row. `unknown` marks an error of the judge, rather than
/// of the submission.
enum class StatusColour { plain, good, doubtful, bad, unknown };

StatusColour status_colour_of(Verdict verdict);
const char* class_of(StatusColour colour);

/// Returns a verdict's readable name, such as "Wrong answer" for WA.
const char* name_in_words(Verdict verdict);

Html badge(const Html& label, StatusColour colour);
Html badge(Verdict verdict);
Html badge_in_words(Verdict verdict);

/// Returns a problem's title, or its name if the title is empty.
std::string title_or(const std::string& title, const std::string& name);

/// Renders the page header, with the page's main `result` beside the title.
Html masthead(const std::string& kind, const std::string& title, const Html& detail,
              const Html& result);

/// Renders a score in large type, as "30 / 40", or as "30 points" if `maximum` is 0.
Html large_score(const Score& score, const Score& maximum);

/// Renders the placeholder for a score that is unknown because of a judge error.
Html unknown_score();

/// Renders a horizontal bar filled to `share`, a fraction from 0 to 1.
Html meter(double share, StatusColour colour);

Html notice(StatusColour colour, const Html& heading, const Html& body);
Html preformatted(const Html& text);

/// These three functions return empty Html, with no heading, if `body` is empty.
Html section(const Html& heading, const Html& body);
Html subsection(const Html& heading, const Html& body);
Html disclosure(const Html& summary, const Html& body, bool open);

/// Builds a table that has its own horizontal scroll bar. Each row's first cell is a row heading.
class HtmlTable {
 public:
  /// `alignments` has one letter per column: 'l' for left, 'r' for right, or 'w' for wrapping text.
  HtmlTable(std::string name, const std::vector<Html>& headings, std::string alignments);

  void add(const std::vector<Html>& cells, StatusColour colour = StatusColour::plain);

  /// Returns the table, or empty Html if it has no rows.
  Html render() const;

 private:
  const char* class_of_column(std::size_t column) const;

  std::string name_;
  std::string alignments_;
  Html headings_;
  Html rows_;
};

}  // namespace arbitro::report
