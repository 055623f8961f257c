#include "formats/native/manifest_edit.hpp"

#include <algorithm>

#include "base/config/yaml_reader.hpp"
#include "base/text/text.hpp"

namespace arbitro::formats {
namespace {

constexpr std::size_t nowhere = std::string::npos;

std::size_t next_line(const std::string& text, std::size_t at) {
  return std::min(text.find('\n', at), text.size() - 1) + 1;
}

struct KeyPlace {
  std::size_t line_start = 0;
  std::size_t start = 0;
  std::size_t value = 0;  ///< The offset just after the colon.
};

/// Finds a subtask's `key` in the manifest's text. Several subtasks may share a line, so the same
/// key of earlier subtasks on that line is skipped.
std::optional<KeyPlace> find_key(const std::string& text, const YamlNode& root, std::size_t subtask,
                                 const std::string& key) {
  const std::vector<const YamlNode*> subtasks = YamlReader::items(root.find("subtasks"));
  const YamlNode* node = subtask < subtasks.size() ? subtasks[subtask]->find(key) : nullptr;
  if (node == nullptr) return std::nullopt;
  std::size_t start = 0;
  for (int line = 1; line < node->line; ++line) start = next_line(text, start);
  std::ptrdiff_t earlier = 0;
  for (std::size_t other = 0; other < subtask; ++other) {
    const YamlNode* same = subtasks[other]->find(key);
    if (same != nullptr && same->line == node->line) ++earlier;
  }
  const std::size_t end = next_line(text, start);
  for (std::size_t at = text.find(key, start); at < end; at = text.find(key, at + 1)) {
    const std::size_t colon = text.find_first_not_of("\"' ", at + key.size());
    if (colon >= end || text[colon] != ':' || earlier-- > 0) continue;
    const bool quoted = text[at + key.size()] == '"' || text[at + key.size()] == '\'';
    return KeyPlace{start, quoted ? at - 1 : at, colon + 1};
  }
  return std::nullopt;
}

/// Returns the offset just after the last item of the YAML flow list whose '[' is at `open`, or
/// `nowhere` if the list is never closed. Trailing whitespace and comments are not part of an item.
std::size_t end_of_flow_items(const std::string& text, std::size_t open) {
  std::size_t last = open;
  int depth = 0;
  for (std::size_t at = open; at < text.size(); ++at) {
    const char byte = text[at];
    if (byte == '#' && is_blank(text[at - 1])) {
      at = next_line(text, at) - 1;
      continue;
    }
    if (is_blank(byte)) continue;
    if (byte == '[' || byte == '{') ++depth;
    if ((byte == ']' || byte == '}') && --depth == 0) return last + 1;
    if ((byte == '"' || byte == '\'') && contains("[{,:'", {&text[last], 1})) {
      at = text.find(byte, at + 1);
      if (at == nowhere) break;
    }
    last = at;
  }
  return nowhere;
}

/// Appends `item` to the YAML block list ("- item" lines) below the key at offset `key`. Returns
/// the new text, or nullopt if there is no such list.
std::optional<std::string> with_block_item(std::string text, std::size_t key,
                                           const std::string& item, const std::string& line_end) {
  std::size_t indent = nowhere;
  std::size_t end = nowhere;
  for (std::size_t at = next_line(text, key); at < text.size(); at = next_line(text, at)) {
    const std::string_view line = std::string_view(text).substr(at, next_line(text, at) - at);
    const std::string_view content = trim(line);
    if (content.empty() || content[0] == '#') continue;
    const std::size_t depth = line.find_first_not_of(' ');
    if (indent == nowhere) indent = depth;
    if (depth < indent || (depth == indent && content[0] != '-')) break;
    end = next_line(text, at);
  }
  if (end == nowhere) return std::nullopt;
  const std::string line = std::string(indent, ' ') + "- " + item;
  return text.insert(end, text[end - 1] == '\n' ? line + line_end : line_end + line);
}

}  // namespace

std::optional<std::string> with_stored_test(std::string text, const YamlNode& root,
                                            std::size_t subtask, const std::string& name) {
  const std::string line_end = contains(text, "\r\n") ? "\r\n" : "\n";
  const std::string item = "file: " + name;
  if (const auto tests = find_key(text, root, subtask, "tests")) {
    std::size_t value = text.find_first_not_of(" \t\r\n", tests->value);
    while (value != nowhere && text[value] == '#')
      value = text.find_first_not_of(" \t\r\n", next_line(text, value));
    if (value == nowhere) return std::nullopt;
    if (text[value] == '-') return with_block_item(std::move(text), tests->start, item, line_end);
    const std::size_t end = text[value] == '[' ? end_of_flow_items(text, value) : nowhere;
    if (end == nowhere) return std::nullopt;
    if (text[end - 1] == '[') return text.insert(end, "{" + item + "}");
    return text.insert(end, (text[end - 1] == ',' ? " {" : ", {") + item + "}");
  }
  const auto includes = find_key(text, root, subtask, "includes");
  if (!includes) return std::nullopt;
  const bool in_block = text.find_first_not_of(" -", includes->line_start) == includes->start;
  const std::string indent(includes->start - includes->line_start, ' ');
  return text.insert(includes->start,
                     "tests: [{" + item + "}]" + (in_block ? line_end + indent : ", "));
}

}  // namespace arbitro::formats
