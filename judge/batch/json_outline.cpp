#include "batch/json_outline.hpp"

#include <set>

#include <fmt/core.h>

#include "base/text/encoding.hpp"

namespace arbitro::batch {
namespace {

constexpr std::size_t max_json_depth = 8;
constexpr std::size_t max_json_keys = 300;
constexpr std::size_t max_json_values = 2'000'000;

/// Receives the parser's events. Returning false from one stops the parser.
class Outliner final : public nlohmann::json_sax<report::Json> {
 public:
  explicit Outliner(JsonOutline& outline) : outline_(outline) {}

  bool null() override { return count(); }
  bool boolean(bool /*value*/) override { return count(); }
  bool number_integer(number_integer_t value) override { return keep(value); }
  bool number_unsigned(number_unsigned_t value) override { return keep(value); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
  bool binary(binary_t& /*value*/) override { return count(); }
  bool string(string_t& value) override {
    return value.size() > max_outlined_string ? count() : keep(value);
  }

  bool start_object(std::size_t /*size*/) override { return enter(); }
  bool start_array(std::size_t /*size*/) override { return enter(); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }

  bool key(string_t& name) override {
    Level& level = levels_.back();
    if (name.size() > max_outlined_string)
      return fail("a key is too long: " + quoted_excerpt(name));
    const auto [place, is_new] = level.keys.insert(name);
    if (!is_new) return fail("the key " + quoted_excerpt(name) + " is given twice");
    level.key = *place;
    return level.keys.size() <= max_json_keys ||
           fail(fmt::format("an object has more than the limit of {} keys", max_json_keys));
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const report::Json::exception& error) override {
    // The library's message starts with a code and a position, and may quote a whole source.
    std::string_view reason = error.what();
    reason = reason.substr(0, reason.find("; last read")).substr(0, 300);
    for (const std::string_view separator : {"] ", " - "}) {
      if (const std::size_t at = reason.find(separator); at != std::string_view::npos)
        reason.remove_prefix(at + separator.size());
    }
    return fail(fmt::format("the line is not valid JSON at byte {}: {}", position, reason));
  }

 private:
  /// An open object or array. An array has no keys.
  struct Level {
    std::set<std::string> keys;
    std::string key;
  };

  bool fail(std::string why) {
    outline_.error = std::move(why);
    return false;
  }

  bool count() {
    return ++count_ <= max_json_values ||
           fail(fmt::format("the JSON has more than the limit of {} values", max_json_values));
  }

  bool keep(const auto& value) {
    if (levels_.size() > 2) return count();
    std::string path;
    for (const Level& level : levels_) {
      if (level.keys.empty()) return count();
      path += "/" + level.key;
    }
    outline_.values[path] = value;
    return count();
  }

  bool enter() {
    levels_.emplace_back();
    if (levels_.size() <= max_json_depth) return count();
    return fail(fmt::format("the JSON is nested more than {} deep", max_json_depth));
  }

  bool leave() {
    levels_.pop_back();
    return true;
  }

  JsonOutline& outline_;
  std::vector<Level> levels_;
  std::size_t count_ = 0;
};

}  // namespace

std::string JsonOutline::text_at(const std::string& path) const {
  const auto found = values.find(path);
  return found != values.end() && found->second.is_string() ? found->second.get<std::string>() : "";
}

JsonOutline outline_of(std::string_view line) {
  JsonOutline outline;
  Outliner outliner(outline);
  report::Json::sax_parse(line, &outliner);
  // The library takes a NUL byte for the end of the text.
  if (has_nul(line)) outline.error = "the line has a NUL byte; save the file as UTF-8";
  return outline;
}

}  // namespace arbitro::batch
