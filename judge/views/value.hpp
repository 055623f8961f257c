// The values that fill a template. They say nothing of the language in which they will be shown.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace arbitro::views {

class Value;
struct Field;
struct Phrase;

using List = std::vector<Value>;
using Values = std::vector<Field>;

/// HTML that a template inserts without escaping. It must come from a template, an asset or the
/// sanitizer of statements.
struct Markup {
  std::string html;
};

/// One immutable value, which is cheap to copy. Text may hold any bytes, and is always escaped. A
/// template skips a section whose value is absent, false, an empty text or an empty list.
class Value {
 public:
  struct Content;

  // The constructors are implicit, so that values can be written as {{"name", name}, ...}.
  Value() = default;
  Value(bool flag);
  Value(std::string text);
  Value(const char* text);
  template <std::integral Number>
  Value(Number number) : Value(std::to_string(number)) {}
  Value(Markup markup);
  Value(Phrase phrase);
  Value(List items);
  Value(Values fields);

  /// Returns the value if it is of this kind, and otherwise null. A number is held as its text.
  template <typename Kind>
  const Kind* as() const;

 private:
  std::shared_ptr<const Content> content_;
};

/// A named value. The name is not copied, so it must be a constant.
struct Field {
  Field(std::string_view its_name, Value its_value);

  std::string_view name;
  Value value;
};

/// A plain text that is translated when it is shown. Each {{name}} in it stands for one of
/// `values`. A text that no catalogue has is shown as it is.
struct Phrase {
  std::string english;
  Values values;
  std::string english_plural;  ///< Empty unless the wording depends on `count`.
  std::int64_t count = 0;
};

struct Value::Content {
  std::variant<bool, std::string, Markup, Phrase, List, Values> held;
};

template <typename Kind>
const Kind* Value::as() const {
  return content_ ? std::get_if<Kind>(&content_->held) : nullptr;
}

/// These two mark their texts as messages of the catalogues, so the texts must be literals.
Phrase phrase(const char* english, Values values = {});
Phrase plural_phrase(const char* singular, const char* plural, std::int64_t count, Values values);

/// Returns a formatted number such as "33.33" or "1.5 MiB", to be shown with the decimal separator
/// of the page's language.
Value decimal(const std::string& text);

/// Returns `values` followed by `more`.
Values joined(Values values, const Values& more);

/// Returns a list with the result of `convert` for each of `items`.
template <typename Range, typename Convert>
List list_of(const Range& items, const Convert& convert) {
  List list;
  list.reserve(std::size(items));
  for (const auto& item : items) list.emplace_back(convert(item));
  return list;
}

inline List list_of(const std::vector<std::string>& texts) { return {texts.begin(), texts.end()}; }

}  // namespace arbitro::views
