#include <algorithm>
#include <set>
#include <sstream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/config/parsing.hpp"
#include "base/text/encoding.hpp"

namespace arbitro::inline base {
namespace {

class JsonTreeBuilder : public nlohmann::json::json_sax_t {
 public:
  JsonTreeBuilder(std::string file, const std::string& text)
      : file_(std::move(file)), text_(text), stream_(text) {}

  YamlNode build() {
    nlohmann::json::sax_parse(stream_, this);
    return std::move(root_);
  }

  bool null() override { return add(start(YamlNode::Kind::null)); }
  bool boolean(bool value) override { return add_scalar(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return add_scalar(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override {
    return add_scalar(std::to_string(value));
  }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return add_scalar(text);
  }
  bool string(string_t& text) override { return add_scalar(text, true); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(YamlNode::Kind::map); }
  bool start_array(std::size_t /*size*/) override { return open(YamlNode::Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (!open_.back().keys.insert(name).second)
      refuse("duplicate key " + quoted_excerpt(name), "keep one of the two");
    key_ = name;
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // The library's message starts with its own name for the error, and may end with the text that
    // it read last, which could be a password.
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos)
      cause.remove_prefix(dash + 3);
    refuse("not valid JSON: " + printable(cause), "check its commas, quotes and brackets");
  }

 private:
  struct OpenValue {
    YamlNode node;
    std::set<std::string> keys;
  };

  /// Returns the line of the last byte that the parser has read.
  int line() {
    const std::streamoff offset = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    const auto read = static_cast<std::size_t>(offset);
    for (; counted_ + 1 < read; ++counted_) line_ += text_[counted_] == '\n' ? 1 : 0;
    return line_;
  }

  [[noreturn]] void refuse(std::string message, std::string remedy) {
    throw PackageError(Diagnostic{file_, line(), std::move(message), std::move(remedy)});
  }

  YamlNode start(YamlNode::Kind kind) {
    if (++values_ > max_tree_values || open_.size() > max_tree_depth) {
      refuse(
          fmt::format("over the limit of {} values or {} levels", max_tree_values, max_tree_depth),
          "leave out what is not needed");
    }
    return {.kind = kind, .line = line(), .key = std::exchange(key_, "")};
  }

  bool add(YamlNode node) {
    (open_.empty() ? root_ : open_.back().node.children.emplace_back()) = std::move(node);
    return true;
  }

  bool add_scalar(std::string text, bool is_quoted = false) {
    YamlNode node = start(YamlNode::Kind::scalar);
    node.text = std::move(text);
    node.quoted = is_quoted;
    return add(std::move(node));
  }

  bool open(YamlNode::Kind kind) {
    YamlNode node = start(kind);
    open_.emplace_back().node = std::move(node);
    return true;
  }

  bool close() {
    YamlNode node = std::move(open_.back().node);
    open_.pop_back();
    return add(std::move(node));
  }

  std::string file_;
  std::string_view text_;
  std::istringstream stream_;
  std::size_t counted_ = 0;
  int line_ = 1;
  std::size_t values_ = 0;
  std::string key_;
  std::vector<OpenValue> open_;
  YamlNode root_;
};

}  // namespace

YamlNode parse_json(const Path& file, const std::string& text) {
  return JsonTreeBuilder(file, text).build();
}

}  // namespace arbitro::inline base
