// The stylesheets, scripts and fonts. All come from the site itself.
#pragma once

#include <map>

#include "base/os/files.hpp"
#include "http/message.hpp"

namespace arbitro::web {

class StaticFiles {
 public:
  /// Warns if KaTeX is not there; formulas are then shown as they were typed.
  explicit StaticFiles(const Path& katex);

  /// It changes with the contents, so browsers may keep the file for good.
  std::string address_of(const std::string& name) const;

  bool has(const std::string& name) const { return files_.contains(name); }
  http::Response serve(const std::string& name) const;

 private:
  void add(const std::string& name, std::string contents);

  struct File {
    http::Body body;
    std::string version;
  };
  std::map<std::string, File> files_;
};

/// By the extension. What a browser might run as a page is "application/octet-stream".
std::string content_type_of(const std::string& name);

// The files of assets/, which the build embeds.
std::string_view site_css();
std::string_view site_js();
std::string_view icon_svg();

}  // namespace arbitro::web
