#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arbitro::statements {

/// Keeps formulas, single tildes and footnote marks away from the Markdown parser, which would take
/// the "|" in a formula for the end of a table's cell, and "1~10 and 20~30" for struck text. Each
/// such span is replaced by a word, and is put back in the parser's HTML. Time is linear.
class MarkdownSpans {
 public:
  explicit MarkdownSpans(std::string_view markdown);

  const std::string& masked_text() const { return masked_; }

  /// Puts the spans back as HTML. In code and inside a tag, they are put back as they were typed.
  std::string restored(std::string_view html) const;

 private:
  struct Span {
    std::string typed;
    std::string html;
  };

  std::string marker_;  ///< Starts each word. The span's index and a "z" follow.
  std::string masked_;
  std::vector<Span> spans_;
};

}  // namespace arbitro::statements
