#include "formats/polygon/descriptor.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::formats {
namespace {

/// Converts a Polygon language id, such as cpp.g++17, to Arbitro's. Returns an empty string if the
/// file name should decide the language.
std::string polygon_language(std::string_view type) {
  if (type.starts_with("cpp.") && contains(type, "++23")) return "cpp23";
  if (type.starts_with("cpp.")) return contains(type, "++2") ? "cpp" : "cpp17";
  if (type.starts_with("python.")) {
    if (contains(type, "pypy3")) return "pypy";
    return contains(type, "python.3") ? "python" : "python2";
  }
  return "";
}

}  // namespace

PolygonDescriptor::PolygonDescriptor(ForeignFolder& folder) : folder_(folder) {
  const std::string text = folder.text_of(folder / "problem.xml");
  for (std::ptrdiff_t at = 0; at < std::ssize(text); ++at) {
    if (text[at] == '\n') line_starts_.push_back(at + 1);
  }
  const pugi::xml_parse_result parsed =
      document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (parsed && !root().empty()) return;
  throw PackageError(Diagnostic{folder / "problem.xml", line_at(parsed.offset),
                                parsed ? "there is no <problem> element"
                                       : std::string("not valid XML: ") + parsed.description(),
                                "export the package from Polygon again"});
}

int PolygonDescriptor::line_at(std::ptrdiff_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

Origin PolygonDescriptor::origin_of(pugi::xml_node node) const {
  return {folder_ / "problem.xml", line_at(node.offset_debug())};
}

void PolygonDescriptor::add_error(pugi::xml_node node, std::string message,
                                  std::string remedy) const {
  folder_.add_error(origin_of(node), std::move(message), std::move(remedy));
}

Path PolygonDescriptor::resolve_path(pugi::xml_node node, const std::string& relative) const {
  Path path = (folder_ / replace_all(relative, "\\", "/")).lexically_normal();
  if (is_within(path, folder_.root())) return path;
  add_error(node, quoted_excerpt(relative) + " leads out of the package", "move the file into it");
  return {};
}

std::optional<Program> PolygonDescriptor::program_of(pugi::xml_node node) const {
  if (!node) return std::nullopt;
  const pugi::xml_node source = node.child("source");
  const std::string name = source.attribute("path").value();
  const Path path = resolve_path(node, name);
  if (!is_file(path)) {
    if (!path.empty())
      add_error(
          node,
          fmt::format("the source of this {}, {}, is missing", node.name(), quoted_excerpt(name)),
          "export the package again");
    return std::nullopt;
  }
  return Program{{path}, polygon_language(source.attribute("type").value()), origin_of(node)};
}

Path PolygonDescriptor::numbered(pugi::xml_node testset, const char* pattern,
                                 std::size_t number) const {
  std::string text = testset.child_value(pattern);
  const std::size_t start = text.find('%');
  const std::size_t end = text.find('d', start);
  if (end == std::string::npos) return {};
  const std::size_t width = end - start == 3 && is_digit(text[end - 1]) ? text[end - 1] - '0' : 0;
  return resolve_path(testset,
                      text.replace(start, end + 1 - start, fmt::format("{:0{}}", number, width)));
}

}  // namespace arbitro::formats
