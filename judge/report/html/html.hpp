// Markup in which text stays text: a string becomes Html only by being escaped.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include <fmt/core.h>

namespace arbitro::report {

/// Any bytes as printable text that is safe between tags and in a quoted attribute.
std::string escape_html(std::string_view text);

class Html {
 public:
  Html() = default;
  // Implicit, so that text can be given wherever markup can.
  Html(const std::string& text) : source_(escape_html(text)) {}
  Html(const char* text) : source_(escape_html(text)) {}

  /// Only for markup that is Arbitro's own.
  static Html trusted(std::string source) {
    Html html;
    html.source_ = std::move(source);
    return html;
  }

  const std::string& source() const { return source_; }
  bool empty() const { return source_.empty(); }

  Html& operator+=(const Html& more) {
    source_ += more.source_;
    return *this;
  }
  friend Html operator+(Html left, const Html& right) {
    left += right;
    return left;
  }

 private:
  std::string source_;
};

template <typename Value>
std::string source_of(const Value& value) {
  if constexpr (std::is_arithmetic_v<Value>) {
    return fmt::format("{}", value);
  } else {
    return Html(value).source();
  }
}

template <typename>
using SourceText = std::string;

/// Fills each {} of a literal with a number, with Html, or with text, which it escapes.
template <typename... Values>
Html markup(fmt::format_string<SourceText<Values>...> pattern, const Values&... values) {
  return Html::trusted(fmt::format(pattern, source_of(values)...));
}

/// An SVG as an image, in which it can run no script and load nothing. Nothing for an empty one.
Html picture_of(std::string_view svg, const std::string& description);

/// A link to a file by its relative path, whatever characters that has.
Html link_to(std::string_view path, const Html& label);

struct Page {
  std::string title;
  Html body;
  bool has_sortable_tables = false;  ///< Only then may it run a script.
};

/// One file with the stylesheet in it, and a policy that forbids it to load anything.
std::string render(const Page& page);

}  // namespace arbitro::report
