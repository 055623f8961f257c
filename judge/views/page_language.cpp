#include "views/page_language.hpp"

#include <algorithm>

#include <boost/locale/gnu_gettext.hpp>

#include "base/text/text.hpp"
#include "base/units.hpp"
#include "views/embedded.hpp"
#include "views/tags.hpp"

namespace arbitro::views {

/// Boost's reader of .mo files is a facet, which only a std::locale can own.
struct PageLanguage::Catalogue {
  std::locale owner;
  const boost::locale::message_format<char>* messages = nullptr;
};

PageLanguage::PageLanguage(std::string code, std::string_view compiled) : code_(std::move(code)) {
  if (compiled.empty()) return;
  boost::locale::gnu_gettext::messages_info source;
  source.language = code_;
  source.encoding = "UTF-8";
  source.domains.emplace_back("arbitro");
  source.paths.emplace_back();
  source.callback = [&](const std::string& /*path*/, const std::string& /*encoding*/) {
    return std::vector<char>(compiled.begin(), compiled.end());
  };
  auto* messages = boost::locale::gnu_gettext::create_messages_facet<char>(source);
  catalogue_ = std::make_shared<const Catalogue>(
      Catalogue{std::locale(std::locale::classic(), messages), messages});
}

std::string PageLanguage::pattern_of(const Phrase& message) const {
  const bool has_plural = !message.english_plural.empty();
  // The empty text is the key of a catalogue's header.
  if (catalogue_ && !message.english.empty()) {
    const auto& messages = *catalogue_->messages;
    const char* key = message.english.c_str();
    const char* found = has_plural ? messages.get(0, nullptr, key, static_cast<int>(message.count))
                                   : messages.get(0, nullptr, key);
    if (found != nullptr) return found;
  }
  return has_plural && message.count != 1 ? message.english_plural : message.english;
}

std::string PageLanguage::text_of(const Phrase& message) const {
  if (message.values.empty()) return pattern_of(message);
  return replace_tags(pattern_of(message), "{{", "}}", [&](const std::string& name) {
    const auto field = std::ranges::find(message.values, name, &Field::name);
    if (field == message.values.end()) return std::string();
    if (const auto* inner = field->value.as<Phrase>()) return text_of(*inner);
    const auto* text = field->value.as<std::string>();
    return text != nullptr ? *text : std::string();
  });
}

std::span<const PageLanguage> page_languages() {
  static const std::vector<PageLanguage> all = [] {
    std::vector<PageLanguage> found;
    found.emplace_back("en", "");
    for (const auto& [name, bytes] : embedded_files()) {
      if (name.starts_with("po/"))
        found.emplace_back(std::string(name.substr(3, name.find('.') - 3)), bytes);
    }
    return found;
  }();
  return all;
}

const PageLanguage* find_page_language(std::string_view code) {
  for (const PageLanguage& language : page_languages()) {
    if (lower_case(language.code()) == lower_case(code)) return &language;
  }
  return nullptr;
}

const PageLanguage& accepted_language(std::string_view header) {
  const PageLanguage* best = &english();
  long double best_weight = 0;
  for (const std::string& entry : split(lower_case(header), ',')) {
    const std::string_view tag = trim(std::string_view(entry).substr(0, entry.find(';')));
    const PageLanguage* language = find_page_language(tag);
    if (language == nullptr) language = find_page_language(tag.substr(0, tag.find('-')));
    const std::size_t mark = entry.find("q=");
    const long double weight =
        mark == std::string::npos ? 1 : parse_decimal(trim(entry.substr(mark + 2))).value_or(0);
    if (language == nullptr || weight <= best_weight) continue;
    best = language;
    best_weight = weight;
  }
  return *best;
}

}  // namespace arbitro::views
