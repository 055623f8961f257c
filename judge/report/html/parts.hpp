// The pieces that pages share. Their classes are those of assets/page.css.
#pragma once

#include <vector>

#include "model/verdict.hpp"
#include "report/html/html.hpp"

namespace arbitro::report {

/// `unknown` is for what the judge, not the submission, got wrong.
enum class Mood { plain, good, doubtful, bad, unknown };

Mood mood_of(Verdict verdict);
const char* class_of(Mood mood);

/// "Wrong answer".
const char* name_in_words(Verdict verdict);

Html badge(const Html& label, Mood mood);
Html badge(Verdict verdict);
Html badge_in_words(Verdict verdict);

/// A problem's title, or its name if it has none.
std::string title_or(const std::string& title, const std::string& name);

/// The top of a page, with the result that matters most beside the title.
Html masthead(const std::string& kind, const std::string& title, const Html& detail,
              const Html& result);

/// A large score, out of `most` unless that is 0.
Html large_score(const Score& score, const Score& most);

/// For a score that a judge error has left open.
Html unknown_score();

/// A bar that is filled to a share from 0 to 1.
Html meter(double share, Mood mood);

Html notice(Mood mood, const Html& heading, const Html& body);
Html preformatted(const Html& text);

/// Each of these is nothing if its body is empty.
Html section(const Html& heading, const Html& body);
Html subsection(const Html& heading, const Html& body);
Html disclosure(const Html& summary, const Html& body, bool open);

/// A table that scrolls sideways by itself. The first cell of a row is its heading.
class HtmlTable {
 public:
  /// `alignments` has for each column 'l', 'r', or 'w' for text that wraps.
  HtmlTable(std::string name, const std::vector<Html>& headings, std::string alignments);

  void add(const std::vector<Html>& cells, Mood mood = Mood::plain);

  /// Nothing if it has no rows.
  Html render() const;

 private:
  const char* class_of_column(std::size_t column) const;

  std::string name_;
  std::string alignments_;
  Html headings_;
  Html rows_;
};

}  // namespace arbitro::report
