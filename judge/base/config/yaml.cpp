#include "base/config/yaml.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <sstream>

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "base/config/parsing.hpp"
#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline base {
namespace {

constexpr Bytes max_yaml_size = 4 * mebibyte;
constexpr std::size_t max_yaml_text = 32 * mebibyte;
constexpr std::size_t max_key_length = 255;

class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(std::string file, bool last_duplicate_wins)
      : file_(std::move(file)), last_duplicate_wins_(last_duplicate_wins) {}

  YamlNode finish() {
    if (!duplicates_.empty()) throw PackageError(duplicates_);
    return std::move(root_);
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override { ++documents_; }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (documents_ == 1) add(start(YamlNode::Kind::null, mark), anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    YamlNode node = start(YamlNode::Kind::scalar, mark);
    node.text = value;
    node.quoted = tag == "!";
    add(std::move(node), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) {
      refuse(mark.line + 1, "an alias stands inside its own anchor", "remove the alias");
    }
    count_towards_limits(found->second, mark.line + 1, open_.size());
    add(found->second, YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({start(YamlNode::Kind::list, mark), anchor});
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({start(YamlNode::Kind::map, mark), anchor});
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct OpenNode {
    YamlNode node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::optional<YamlNode> pending_key;
    std::map<std::string, int> key_lines;
  };

  [[noreturn]] void refuse(int line, std::string message, std::string remedy) const {
    throw PackageError(Diagnostic{file_, line, std::move(message), std::move(remedy)});
  }

  /// Counts `node` and its descendants towards the limits on depth, values and text, and throws if
  /// a limit is exceeded. This runs before a node is copied, so aliases cannot exhaust memory.
  void count_towards_limits(const YamlNode& node, int line, std::size_t depth) {
    if (depth > max_tree_depth) {
      refuse(line, fmt::format("nested deeper than the limit of {} levels", max_tree_depth),
             "look for a bracket that is never closed");
    }
    text_size_ += node.text.size();
    if (++values_ > max_tree_values || text_size_ > max_yaml_text) {
      refuse(line,
             fmt::format("over the limit of {} values or {} of text, with aliases written out",
                         max_tree_values, format_bytes(max_yaml_text)),
             "use fewer values and aliases");
    }
    for (const YamlNode& child : node.children) count_towards_limits(child, line, depth + 1);
  }

  YamlNode start(YamlNode::Kind kind, const YAML::Mark& mark) {
    YamlNode node{.kind = kind, .line = mark.line + 1};
    if (documents_ > 1) {
      refuse(node.line, "text follows the end of the document",
             "remove the '---' above, or mend the indentation");
    }
    count_towards_limits(node, node.line, open_.size());
    return node;
  }

  void close() {
    OpenNode last = std::move(open_.back());
    open_.pop_back();
    add(std::move(last.node), last.anchor);
  }

  void add(YamlNode node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      count_towards_limits(node, node.line, 0);
      anchored_[anchor] = node;
    }
    if (open_.empty()) {
      root_ = std::move(node);
    } else if (OpenNode& parent = open_.back(); parent.node.kind == YamlNode::Kind::list) {
      parent.node.children.push_back(std::move(node));
    } else if (parent.pending_key) {
      node.key = std::move(parent.pending_key->text);
      node.line = parent.pending_key->line;
      name_items(node);
      parent.node.children.push_back(std::move(node));
      parent.pending_key.reset();
    } else {
      set_key(parent, std::move(node));
    }
  }

  void set_key(OpenNode& map, YamlNode key) {
    if (key.kind != YamlNode::Kind::scalar || key.text.size() > max_key_length) {
      refuse(key.line, "a key must be a short piece of text",
             "put a value that holds brackets or ': ' in quotes");
    }
    if (const auto [first, is_new] = map.key_lines.emplace(key.text, key.line);
        !is_new && last_duplicate_wins_) {
      std::erase_if(map.node.children,
                    [&](const YamlNode& other) { return other.key == key.text; });
    } else if (!is_new) {
      duplicates_.push_back(
          {file_, key.line,
           fmt::format("duplicate key '{}', first given on line {}", key.text, first->second),
           "keep one of the two"});
    }
    map.pending_key = std::move(key);
  }

  static void name_items(YamlNode& node) {
    if (node.kind != YamlNode::Kind::list) return;
    for (YamlNode& item : node.children) item.key = node.key;
  }

  std::string file_;
  bool last_duplicate_wins_;
  YamlNode root_;
  std::vector<OpenNode> open_;
  std::map<YAML::anchor_t, YamlNode> anchored_;
  std::vector<Diagnostic> duplicates_;
  std::size_t values_ = 0;
  std::size_t text_size_ = 0;
  int documents_ = 0;
};

/// Rejects NUL bytes and lines that are indented with a tab. yaml-cpp treats both as ordinary text,
/// and then reports an error far from the cause, or no error at all.
void refuse_stray_bytes(const Path& file, std::string_view text) {
  const auto refuse_at = [&](std::size_t offset, const char* message, const char* remedy) {
    if (offset == std::string_view::npos) return;
    const auto line = static_cast<int>(std::ranges::count(text.substr(0, offset), '\n')) + 1;
    throw PackageError(Diagnostic{file, line, message, remedy});
  };
  refuse_at(text.find('\0'), "a NUL byte: this is not a text file", "save it as UTF-8 text");
  for (std::size_t tab = 0; (tab = text.find("\n\t", tab)) != std::string_view::npos; ++tab) {
    const std::string_view line = trim(text.substr(tab, text.find('\n', tab + 1) - tab));
    if (!line.empty() && line[0] != '#') {
      refuse_at(tab + 1, "the line is indented with a tab", "indent with spaces");
    }
  }
}

}  // namespace

const YamlNode* YamlNode::find(std::string_view name) const {
  const auto found = std::ranges::find(children, name, &YamlNode::key);
  return kind == Kind::map && found != children.end() ? &*found : nullptr;
}

YamlNode read_yaml(const Path& file, const YamlDialect& dialect) {
  const std::string text =
      with_constants(document_text(read_file(file, max_yaml_size)), dialect.constants);
  return parse_yaml(file, text, dialect.last_duplicate_wins);
}

YamlNode parse_yaml(const Path& file, const std::string& text, bool last_duplicate_wins) {
  refuse_stray_bytes(file, text);
  std::istringstream stream(text);
  TreeBuilder builder(file, last_duplicate_wins);
  try {
    YAML::Parser parser(stream);
    if (parser.HandleNextDocument(builder)) parser.HandleNextDocument(builder);
  } catch (const YAML::Exception& error) {
    throw PackageError(Diagnostic{file, error.mark.line + 1, "not valid YAML: " + error.msg,
                                  "check the indentation and brackets, and put a value that holds "
                                  "': ', '{' or '*' in quotes"});
  }
  return builder.finish();
}

}  // namespace arbitro::inline base
