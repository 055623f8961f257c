// Builds HTML safely. Converting a string to Html escapes it, so untrusted text cannot inject
// markup.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include <fmt/core.h>

namespace arbitro::report {

/// Converts arbitrary bytes to printable text that is safe between tags and in a quoted attribute.
std::string escape_html(std::string_view text);

class Html {
 public:
  Html() = default;
  // These constructors are implicit, so that plain text can be passed wherever Html is expected.
  Html(const std::string& text) : source_(escape_html(text)) {}
  Html(const char* text) : source_(escape_html(text)) {}

  /// Wraps markup without escaping it. Use this only for markup that Arbitro itself produced.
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

/// Formats an HTML template like fmt::format. Strings are escaped; numbers and Html values are
/// inserted unchanged.
template <typename... Values>
Html markup(fmt::format_string<SourceText<Values>...> pattern, const Values&... values) {
  return Html::trusted(fmt::format(pattern, source_of(values)...));
}

/// Embeds an SVG in an <img>, where it can neither run scripts nor load resources. Returns empty
/// Html if `svg` is empty.
Html picture_of(std::string_view svg, const std::string& description);

/// Returns a link to a relative file path, percent-encoding any special characters.
Html link_to(std::string_view path, const Html& label);

struct Page {
  std::string title;
  Html body;
  bool has_sortable_tables = false;  ///< If false, the page allows no scripts.
};

/// Renders a self-contained HTML document, with an inline stylesheet and a Content-Security-Policy
/// that forbids loading external resources.
std::string render(const Page& page);

}  // namespace arbitro::report
