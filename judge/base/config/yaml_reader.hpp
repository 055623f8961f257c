#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/config/yaml.hpp"
#include "base/errors.hpp"

namespace arbitro::inline base {

/// Turns the nodes of one file into typed values, and collects every mistake on the way.
///
/// Readers take a pointer so that they chain with YamlNode::find. They return nothing both for a
/// null pointer and for a mistake, which they record.
class YamlReader {
 public:
  explicit YamlReader(Path file) : file_(std::move(file)) {}

  const Path& file() const { return file_; }
  void complain(const YamlNode& where, std::string message, std::string remedy);
  /// Throws all that was recorded, in the order of the lines.
  void throw_if_any();

  /// Whether `node` is a map. Keys outside `known` are mistakes, but leave the answer true.
  bool is_map(const YamlNode* node, const std::vector<std::string>& known);
  /// The values of a map whose keys are free.
  const std::vector<YamlNode>& entries(const YamlNode* node);
  /// A list's items. Anything else counts as a list of one.
  static std::vector<const YamlNode*> items(const YamlNode* node);

  std::optional<std::string> text(const YamlNode* node);
  std::optional<std::vector<std::string>> texts(const YamlNode* node);
  /// A list of words, or one text that is split as a shell would, with no expansion.
  std::optional<std::vector<std::string>> words(const YamlNode* node);
  std::optional<bool> flag(const YamlNode* node);
  std::optional<int> integer(const YamlNode* node, int least, int most);
  std::optional<double> decimal(const YamlNode* node, double least, double most);
  std::optional<Duration> duration(const YamlNode* node);
  std::optional<Bytes> bytes(const YamlNode* node);

  template <typename Value>
  std::optional<Value> choice(const YamlNode* node,
                              const std::vector<std::pair<std::string, Value>>& choices) {
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const auto& named : choices) names.push_back(named.first);
    const auto index = index_among(node, names);
    return index ? std::optional(choices[*index].second) : std::nullopt;
  }

  /// Applies `parse` to the node's text; if it gives nothing, records what was `expected`.
  template <typename Parse>
  auto parsed(const YamlNode* node, const std::string& expected, Parse parse) {
    const auto written = text(node);
    auto value = written ? parse(*written) : std::nullopt;
    if (written && !value) reject(*node, "write " + expected);
    return value;
  }

 private:
  std::optional<std::size_t> index_among(const YamlNode* node,
                                         const std::vector<std::string>& names);
  void reject(const YamlNode& node, std::string remedy);

  Path file_;
  std::vector<Diagnostic> diagnostics_;
  std::vector<YamlNode> no_entries_;
};

/// Overwrites `target` only if a value was read.
template <typename Target, typename Value>
void assign_if(Target& target, std::optional<Value> value) {
  if (value) target = std::move(*value);
}

}  // namespace arbitro::inline base
