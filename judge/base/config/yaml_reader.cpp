#include "base/config/yaml_reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline base {

void YamlReader::add_error(const YamlNode& where, std::string message, std::string remedy) {
  constexpr std::size_t max_errors = 100;
  diagnostics_.push_back({file_, where.line, std::move(message), std::move(remedy)});
  if (diagnostics_.size() == max_errors) throw_if_any();
}

void YamlReader::throw_if_any() {
  if (diagnostics_.empty()) return;
  std::ranges::stable_sort(diagnostics_, {}, &Diagnostic::line);
  throw PackageError(diagnostics_);
}

void YamlReader::reject(const YamlNode& node, std::string remedy) {
  add_error(node, fmt::format("'{}' cannot be {}", node.key, quoted_excerpt(node.text)),
            std::move(remedy));
}

bool YamlReader::is_map(const YamlNode* node, const std::vector<std::string>& known) {
  if (node == nullptr || node->kind == YamlNode::Kind::null) return false;
  if (node->kind != YamlNode::Kind::map) {
    const std::string what = node->key.empty() ? "the file" : "'" + node->key + "'";
    add_error(*node, what + " must hold keys with values",
              "write 'key: value' with these keys: " + join(known, ", "));
    return false;
  }
  for (const YamlNode& value : node->children) {
    if (std::ranges::find(known, value.key) != known.end()) continue;
    add_error(value, "unknown key " + quoted_excerpt(value.key), suggest(value.key, known));
  }
  return true;
}

const std::vector<YamlNode>& YamlReader::entries(const YamlNode* node) {
  if (node == nullptr || node->kind == YamlNode::Kind::null) return no_entries_;
  if (node->kind == YamlNode::Kind::map) return node->children;
  add_error(*node, fmt::format("'{}' must hold names with values", node->key),
            "write one 'name: value' on each line, without a dash");
  return no_entries_;
}

std::vector<const YamlNode*> YamlReader::items(const YamlNode* node) {
  if (node == nullptr || node->kind == YamlNode::Kind::null) return {};
  if (node->kind != YamlNode::Kind::list) return {node};
  std::vector<const YamlNode*> result;
  result.reserve(node->children.size());
  for (const YamlNode& item : node->children) result.push_back(&item);
  return result;
}

std::optional<std::string> YamlReader::text(const YamlNode* node) {
  if (node == nullptr) return std::nullopt;
  if (node->kind == YamlNode::Kind::null) {
    add_error(*node, fmt::format("'{}' has no value", node->key), "give it one, or remove it");
  } else if (node->kind != YamlNode::Kind::scalar || has_nul(node->text)) {
    add_error(*node, fmt::format("'{}' must be a single plain value", node->key),
              "if it holds brackets or ': ', put it in quotes");
  } else {
    return node->text;
  }
  return std::nullopt;
}

std::optional<std::vector<std::string>> YamlReader::texts(const YamlNode* node) {
  if (node == nullptr) return std::nullopt;
  std::vector<std::string> result;
  for (const YamlNode* item : items(node)) {
    if (auto value = text(item)) result.push_back(std::move(*value));
  }
  return result;
}

std::optional<std::vector<std::string>> YamlReader::words(const YamlNode* node) {
  constexpr std::size_t max_command_length = 16 * kibibyte;
  auto result = node != nullptr && node->kind == YamlNode::Kind::scalar
                    ? parsed(node, "the closing quote", split_words)
                    : texts(node);
  if (node != nullptr && result && join(*result, " ").size() > max_command_length) {
    add_error(*node, fmt::format("'{}' is over the limit of 16 KiB", node->key), "shorten it");
    return std::nullopt;
  }
  return result;
}

std::optional<bool> YamlReader::flag(const YamlNode* node) {
  return parsed(node, "true or false", [](const std::string& written) -> std::optional<bool> {
    const std::string word = lower_case(written);
    if (word == "true" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "no" || word == "off") return false;
    return std::nullopt;
  });
}

std::optional<int> YamlReader::integer(const YamlNode* node, int min, int max) {
  return parsed(node, fmt::format("a whole number from {} to {}", min, max),
                [&](const std::string& written) -> std::optional<int> {
                  const auto value = parse_decimal(written);
                  if (!value || *value < min || *value > max) return std::nullopt;
                  const auto whole = static_cast<int>(*value);
                  return whole == *value ? std::optional(whole) : std::nullopt;
                });
}

std::optional<double> YamlReader::decimal(const YamlNode* node, double min, double max) {
  return parsed(node, fmt::format("a number from {} to {}", min, max),
                [&](const std::string& written) -> std::optional<double> {
                  const auto value = parse_decimal(written);
                  const auto rounded = static_cast<double>(value.value_or(0));
                  if (!value || rounded < min || rounded > max) return std::nullopt;
                  return rounded;
                });
}

std::optional<Duration> YamlReader::duration(const YamlNode* node) {
  return parsed(node, "a time from 1 ms to an hour, such as 1s, 1.5 or 500ms", parse_time_limit);
}

std::optional<Bytes> YamlReader::bytes(const YamlNode* node) {
  return parsed(node, "a size up to 1024 GiB, such as 256MiB or 1 GiB (a bare number is MiB)",
                parse_bytes);
}

std::optional<std::size_t> YamlReader::index_among(const YamlNode* node,
                                                   const std::vector<std::string>& names) {
  const auto written = text(node);
  if (!written) return std::nullopt;
  const auto found = std::ranges::find(names, *written);
  if (found != names.end()) return found - names.begin();
  reject(*node, suggest(*written, names));
  return std::nullopt;
}

}  // namespace arbitro::inline base
