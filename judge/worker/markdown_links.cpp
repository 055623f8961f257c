#include "worker/markdown_links.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"

namespace arbitro {
namespace {

constexpr std::size_t longest_link = 1024;
constexpr std::size_t none = std::string_view::npos;

std::string without_fenced_code(std::string_view text) {
  std::string prose;
  std::string fence;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size()) + 1);
    text.remove_prefix(line.size());
    const std::string_view bare =
        trim(line.substr(std::min(line.find_first_not_of("> "), line.size())));
    const bool is_fence = bare.starts_with("```") || bare.starts_with("~~~");
    const std::string_view run = is_fence ? bare.substr(0, bare.find_first_not_of(bare[0])) : "";
    if (!fence.empty()) {
      if (run == bare && run.starts_with(fence)) fence.clear();
    } else if (is_fence && !contains(bare.substr(run.size()), "`")) {
      fence = run;
      prose += '\n';
    } else {
      prose += line;
    }
  }
  return prose;
}

/// The length of the escape, code span or comment that `text` starts with; 0 if there is none.
std::size_t inert_length(std::string_view text) {
  if (text.starts_with('\\')) return 2;
  if (text.starts_with("<!--")) return std::min(text.find("-->"), text.size());
  if (!text.starts_with('`')) return 0;
  const std::string_view run = text.substr(0, text.find_first_not_of('`'));
  const std::string_view near = text.substr(0, longest_link);
  const std::size_t end = near.substr(0, near.find("\n\n")).find(run, run.size());
  return run.size() + (end == none ? 0 : end);
}

/// What follows "](" or "]:".
std::string destination_at(std::string_view text) {
  text = trim(text.substr(0, longest_link));
  const bool is_bracketed = text.starts_with('<');
  std::string destination;
  int depth = 0;
  for (std::size_t at = is_bracketed ? 1 : 0; at < text.size(); ++at) {
    const char byte = text[at];
    depth += static_cast<int>(byte == '(') - static_cast<int>(byte == ')');
    if (is_bracketed ? byte == '>' : is_blank(byte) || depth < 0) break;
    if (byte == '\\' && at + 1 < text.size()) ++at;
    destination += text[at];
  }
  return replace_all(destination, "&amp;", "&");
}

/// The source of the <img> tag that `text` starts with; empty if there is none.
std::string image_source_at(std::string_view text) {
  if (lower_case(text.substr(0, 4)) != "<img") return "";
  text = text.substr(0, longest_link);
  text = text.substr(0, text.find('>'));
  constexpr std::string_view key = "src=\"";
  const std::size_t start = lower_case(text).find(key);
  if (start == none) return "";
  text.remove_prefix(start + key.size());
  return replace_all(text.substr(0, text.find('"')), "&amp;", "&");
}

/// Empty unless it is relative.
std::string path_in(std::string_view address) {
  address = address.substr(0, address.find_first_of("?#"));
  if (address.find(':') < address.find('/')) return "";
  std::string path;
  for (std::size_t at = 0; at < address.size(); ++at) {
    const std::string digits(address.substr(at + 1, 2));
    const char* end = digits.data() + digits.size();
    unsigned char byte = 0;
    const bool is_escape = address[at] == '%' && digits.size() == 2 &&
                           std::from_chars(digits.data(), end, byte, 16).ptr == end;
    path += is_escape ? static_cast<char>(byte) : address[at];
    if (is_escape) at += 2;
  }
  return path.starts_with('/') ? "" : Path(path).lexically_normal().native();
}

}  // namespace

std::vector<std::string> linked_paths(std::string_view markdown) {
  const std::string prose = without_fenced_code(markdown);
  std::set<std::string> paths;
  std::map<std::string, std::string> defined;
  std::set<std::string> used;
  std::vector<std::size_t> opened;
  for (std::size_t at = 0; at < prose.size();) {
    const std::string_view rest = std::string_view(prose).substr(at);
    if (rest[0] == '<') paths.insert(path_in(image_source_at(rest)));
    if (rest[0] == '[') opened.push_back(at);
    if (rest[0] == ']' && !opened.empty()) {
      const std::size_t start = opened.back() + 1;
      opened.pop_back();
      const std::string label =
          lower_case(join(words_of(prose.substr(start, std::min(at - start, longest_link))), " "));
      if (rest.starts_with("](")) {
        paths.insert(path_in(destination_at(rest.substr(2))));
      } else if (rest.starts_with("]:")) {
        defined.emplace(label, destination_at(rest.substr(2)));
      } else {
        used.insert(label);
      }
    }
    at += std::max<std::size_t>(inert_length(rest), 1);
  }
  for (const auto& [label, destination] : defined) {
    if (used.contains(label)) paths.insert(path_in(destination));
  }
  paths.erase("");
  return {paths.begin(), paths.end()};
}

}  // namespace arbitro
