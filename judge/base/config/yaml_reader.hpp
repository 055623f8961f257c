#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/config/yaml.hpp"
#include "base/errors.hpp"

namespace arbitro::inline base {

/// Converts the nodes of one YAML file to typed values. Errors are collected rather than thrown one
/// by one, so that the user sees them all together.
///
/// The reading methods take a pointer, so they can be given the result of YamlNode::find(). They
/// return nullopt for a null pointer. For an invalid value, they record an error and return
/// nullopt.
class YamlReader {
 public:
  explicit YamlReader(Path file) : file_(std::move(file)) {}

  const Path& file() const { return file_; }
  /// Records an error at the line of `where`. On the 100th error, throws all of them.
  void add_error(const YamlNode& where, std::string message, std::string remedy);
  /// Throws a PackageError with all recorded errors, sorted by line. Does nothing if there are
  /// none.
  void throw_if_any();

  /// Returns whether `node` is a map. Each key that is not in `known` is recorded as an error, but
  /// the result is still true.
  bool is_map(const YamlNode* node, const std::vector<std::string>& known);
  /// Returns the entries of a map that may have any keys.
  const std::vector<YamlNode>& entries(const YamlNode* node);
  /// Returns the items of a list. A scalar or a map is treated as a list of one item, and a missing
  /// or null node as an empty list.
  static std::vector<const YamlNode*> items(const YamlNode* node);

  std::optional<std::string> text(const YamlNode* node);
  std::optional<std::vector<std::string>> texts(const YamlNode* node);
  /// Reads a command line: either a list of words, or one string that is split into words as a
  /// shell would split it. Variables and wildcards are not expanded.
  std::optional<std::vector<std::string>> words(const YamlNode* node);
  std::optional<bool> flag(const YamlNode* node);
  std::optional<int> integer(const YamlNode* node, int min, int max);
  std::optional<double> decimal(const YamlNode* node, double min, double max);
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

  /// Returns the result of `parse` on the node's text. If that is nullopt, records an error that
  /// tells the user to write `expected`, a phrase such as "true or false".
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
