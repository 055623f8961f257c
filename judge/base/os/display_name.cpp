#include "base/os/display_name.hpp"

#include <algorithm>
#include <string_view>

namespace arbitro::inline base {
namespace {

// A path has the form FOLDER/.shown-as/SHOWN/.stored-as/NAME/REST, and is displayed as SHOWN/REST.
// If SHOWN is absolute, its first slash is written as the folder ".root".
constexpr std::string_view shown_marker = "/.shown-as/";
constexpr std::string_view stored_marker = "/.stored-as/";
constexpr std::string_view root_marker = ".root";

}  // namespace

std::string path_shown_as(const std::string& folder, const std::string& name,
                          const std::string& shown) {
  std::string path = folder;
  path.append(shown_marker).append(shown.starts_with('/') ? root_marker : "").append(shown);
  if (path.ends_with('/')) path.pop_back();
  return path.append(stored_marker).append(name);
}

std::string display_name(const std::string& path) {
  const std::size_t shown_at = path.find(shown_marker);
  const std::size_t stored_at = path.find(stored_marker, shown_at);
  if (stored_at == std::string::npos) return path;
  const std::size_t start = std::min(shown_at + shown_marker.size(), stored_at);
  const std::size_t rest = std::min(path.find('/', stored_at + stored_marker.size()), path.size());
  std::string name = path.substr(start, stored_at - start) + path.substr(rest);
  if (start == stored_at) return name.size() > 1 ? name.substr(1) : ".";
  return name.starts_with(std::string(root_marker) + "/") ? name.substr(root_marker.size()) : name;
}

}  // namespace arbitro::inline base
