#include "views/template.hpp"

#include <cstdlib>
#include <kainjow/mustache.hpp>
#include <map>
#include <mutex>
#include <stdexcept>

#include "views/escaping.hpp"
#include "views/tags.hpp"
#include "views/template_source.hpp"

namespace arbitro::views {
namespace {

namespace mustache = kainjow::mustache;
using Data = mustache::data;

Data data_of(const Value& value, const PageLanguage& language);

Data object_of(const Values& values, const PageLanguage& language) {
  Data object;
  for (const auto& [name, value] : values) object[std::string(name)] = data_of(value, language);
  return object;
}

/// Converts a value to the library's form, in which every text is already HTML.
Data data_of(const Value& value, const PageLanguage& language) {
  if (const auto* text = value.as<std::string>()) return escape_html(*text);
  if (const auto* message = value.as<Phrase>()) return escape_html(language.text_of(*message));
  if (const auto* markup = value.as<Markup>()) return markup->html;
  if (const auto* values = value.as<Values>()) return object_of(*values, language);
  if (const auto* items = value.as<List>()) {
    Data list(Data::type::list);
    // The library's own push_back() would copy each item with all that it holds.
    auto& converted = const_cast<mustache::list&>(list.list_value());
    converted.reserve(items->size());
    for (const Value& item : *items) converted.push_back(data_of(item, language));
    return list;
  }
  return value.as<bool>() != nullptr;
}

/// Looks up names for one rendering, from the innermost section outwards.
class Scopes final : public mustache::basic_context<std::string> {
 public:
  Scopes(const Data& outermost, const PageLanguage& language)
      : language_(language), scopes_{&outermost} {}

  void push(const Data* data) override { scopes_.push_back(data); }
  void pop() override { scopes_.pop_back(); }
  const Data* get_partial(const std::string& /*name*/) const override { return nullptr; }

  const Data* get(const std::string& name) const override {
    if (name == ".") return scopes_.back();
    if (name == "plural") return &plural_;
    if (name.ends_with('?')) return has_any(get(name.substr(0, name.size() - 1))) ? &yes_ : nullptr;
    if (const std::size_t dot = name.rfind('.'); dot != std::string::npos) {
      const Data* parent = get(name.substr(0, dot));
      return parent != nullptr ? parent->get(name.substr(dot + 1)) : nullptr;
    }
    for (std::size_t depth = scopes_.size(); depth > 0; --depth) {
      if (const Data* found = scopes_[depth - 1]->get(name)) return found;
    }
    return nullptr;
  }

 private:
  static bool has_any(const Data* data) {
    return data != nullptr &&
           (data->is_non_empty_list() || (data->is_string() && data->string_value() != "0"));
  }

  std::string html_of(const std::string& name) const {
    const Data* data = get(name);
    return data != nullptr && data->is_string() ? data->string_value() : "";
  }

  /// Translates and fills the text of a {{#plural}} section.
  std::string plural_of(const std::string& forms) const {
    const std::size_t bar = forms.find('|');
    const std::size_t name = forms.rfind("{{") + 2;
    const std::string count = html_of(forms.substr(name, forms.rfind("}}") - name));
    const Phrase message = plural_phrase(forms.substr(0, bar).c_str(), forms.c_str() + bar + 1,
                                         std::strtoll(count.c_str(), nullptr, 10), {});
    return replace_tags(language_.pattern_of(message), "{{", "}}",
                        [this](const std::string& placeholder) { return html_of(placeholder); });
  }

  const PageLanguage& language_;
  std::vector<const Data*> scopes_;
  const Data yes_{true};
  // The library does not parse what this kind of lambda returns.
  const Data plural_{mustache::lambda2(
      [this](const std::string& forms, const mustache::renderer&) { return plural_of(forms); })};
};

/// Collects the output, in place of a slower std::ostringstream.
struct Output {
  Markup markup;
  void operator<<(const std::string& text) { markup.html += text; }
};

/// Returns the parsed template. Threads can share it although its render() is not const: that
/// function writes to the template only when a partial or a lambda fails to parse, and here the
/// library is given neither to parse.
mustache::mustache& parsed_template(const std::string& name, const PageLanguage& language) {
  static std::mutex mutex;
  static std::map<std::string, std::unique_ptr<mustache::mustache>> cache;
  const std::scoped_lock lock(mutex);
  std::unique_ptr<mustache::mustache>& cached = cache[language.code() + "/" + name];
  if (!cached) {
    auto parsed = std::make_unique<mustache::mustache>(template_source(name, language));
    if (!parsed->is_valid())
      throw std::logic_error("the template " + name + " is malformed: " + parsed->error_message());
    parsed->set_custom_escape([](const std::string& html) { return html; });
    cached = std::move(parsed);
  }
  return *cached;
}

}  // namespace

Markup render(const std::string& name, const Values& values, const PageLanguage& language) {
  const Data data = object_of(values, language);
  Scopes scopes(data, language);
  Output output;
  parsed_template(name, language).render(scopes, output);
  return std::move(output.markup);
}

}  // namespace arbitro::views
