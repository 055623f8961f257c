// Serves the stylesheets, scripts and fonts. Pages load none of these from other hosts.
#pragma once

#include <map>

#include "base/os/files.hpp"
#include "http/message.hpp"

namespace arbitro::web {

class StaticFiles {
 public:
  /// Loads the files, taking KaTeX and CodeMirror from their folders. If one is missing, logs a
  /// warning. Pages then show formulas as their source text, or have a plain text area for code.
  StaticFiles(const Path& katex, const Path& codemirror);

  /// Returns the file's URL. The URL includes a hash of the contents, so browsers may cache the
  /// file indefinitely.
  std::string address_of(const std::string& name) const;

  bool has(const std::string& name) const { return files_.contains(name); }
  http::Response serve(const std::string& name) const;

 private:
  void add(const std::string& name, std::string contents);
  void add_katex(const Path& folder);
  void add_codemirror(const Path& folder);

  struct File {
    http::Body body;
    std::string version;
  };
  std::map<std::string, File> files_;
};

/// Returns the MIME type for the extension of `name`. Only images, PDFs and fonts are recognised.
/// Anything else is "application/octet-stream", so a browser will not run an HTML file as a page.
std::string content_type_of(const std::string& name);

}  // namespace arbitro::web
