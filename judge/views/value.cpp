#include "views/value.hpp"

namespace arbitro::views {
namespace {

template <typename Kind>
std::shared_ptr<const Value::Content> content_of(Kind held) {
  auto content = std::make_shared<Value::Content>();
  content->held.emplace<Kind>(std::move(held));
  return content;
}

}  // namespace

Value::Value(bool flag) : content_(flag ? content_of(true) : nullptr) {}
Value::Value(std::string text) : content_(text.empty() ? nullptr : content_of(std::move(text))) {}
Value::Value(const char* text) : Value(std::string(text)) {}
Value::Value(Markup markup) : content_(content_of(std::move(markup))) {}
Value::Value(Phrase phrase) : content_(content_of(std::move(phrase))) {}
Value::Value(List items) : content_(content_of(std::move(items))) {}
Value::Value(Values fields) : content_(content_of(std::move(fields))) {}

Field::Field(std::string_view its_name, Value its_value)
    : name(its_name), value(std::move(its_value)) {}

Phrase phrase(const char* english, Values values) { return {english, std::move(values)}; }

Phrase plural_phrase(const char* singular, const char* plural, std::int64_t count, Values values) {
  return {singular, std::move(values), plural, count};
}

Value decimal(const std::string& text) {
  const std::size_t point = text.find('.');
  if (point == std::string::npos) return text;
  return phrase("{{whole}}.{{fraction}}",
                {{"whole", text.substr(0, point)}, {"fraction", decimal(text.substr(point + 1))}});
}

Values joined(Values values, const Values& more) {
  values.insert(values.end(), more.begin(), more.end());
  return values;
}

}  // namespace arbitro::views
