#include "web/static_files.hpp"

#include "base/digest.hpp"
#include "base/errors.hpp"
#include "base/log.hpp"
#include "base/text/text.hpp"
#include "views/embedded.hpp"
#include "web/denial.hpp"

namespace arbitro::web {

StaticFiles::StaticFiles(const Path& katex, const Path& codemirror) {
  const auto asset = [](const std::string& name) {
    return std::string(views::embedded_file("assets/" + name));
  };
  add("site.css", asset("page.css") + asset("site.css") + asset("editor.css") +
                      asset("balloons.css") + asset("slips.css"));
  add("site.js", asset("storage.js") + asset("site.js"));
  add("editor.js",
      asset("highlighting.js") + asset("run_result.js") + asset("run.js") + asset("editor.js"));
  add("reveal.css", asset("reveal.css"));
  add("reveal.js", asset("reveal.js"));
  add("icon.svg", asset("icon.svg"));
  add_katex(katex);
  add_codemirror(codemirror);
}

void StaticFiles::add_katex(const Path& folder) {
  try {
    std::vector<std::string> names{"katex.min.css", "katex.min.js"};
    for (const std::string& font : file_names_in(folder / "fonts")) {
      if (font.ends_with(".woff2")) names.push_back("fonts/" + font);
    }
    for (const std::string& name : names) add(name, read_file(folder / name, 4 * mebibyte));
  } catch (const UsageError& error) {
    log_warning(std::string("formulas will be shown as they were typed; install libjs-katex: ") +
                error.what());
  }
}

void StaticFiles::add_codemirror(const Path& folder) {
  try {
    std::string script;
    for (const char* name : {"lib/codemirror", "addon/comment/comment", "addon/display/placeholder",
                             "addon/edit/matchbrackets", "addon/mode/simple"})
      script += read_file(folder / (std::string(name) + ".js"), 4 * mebibyte) + "\n";
    // These are the modes that assets/highlighting.js chooses from.
    for (const char* mode : {"clike", "go", "haskell", "javascript", "pascal", "php", "python",
                             "ruby", "rust", "shell"})
      script += read_file(folder / "mode" / mode / (std::string(mode) + ".js"), mebibyte) + "\n";
    add("codemirror.css", read_file(folder / "lib/codemirror.css", mebibyte));
    add("codemirror.js", std::move(script));
  } catch (const UsageError& error) {
    log_warning(std::string("the editor will have no highlighting; install libjs-codemirror: ") +
                error.what());
  }
}

void StaticFiles::add(const std::string& name, std::string contents) {
  File& file = files_[name];
  file.version = digest_of(contents).substr(0, 12);
  file.body = http::body_of(std::move(contents));
}

std::string StaticFiles::address_of(const std::string& name) const {
  return "/static/" + name + "?" + files_.at(name).version;
}

http::Response StaticFiles::serve(const std::string& name) const {
  const auto file = files_.find(name);
  if (file == files_.end()) throw not_found("file");
  http::Response response{.type = content_type_of(name), .body = file->second.body};
  if (name.ends_with(".css")) response.type = "text/css; charset=utf-8";
  if (name.ends_with(".js")) response.type = "text/javascript; charset=utf-8";
  response.headers.emplace_back("Cache-Control", "max-age=31536000, immutable");
  response.headers.emplace_back("ETag", '"' + file->second.version + '"');
  return response;
}

std::string content_type_of(const std::string& name) {
  const std::map<std::string, std::string> types{
      {".svg", "image/svg+xml"},   {".png", "image/png"},   {".jpg", "image/jpeg"},
      {".jpeg", "image/jpeg"},     {".gif", "image/gif"},   {".webp", "image/webp"},
      {".pdf", "application/pdf"}, {".woff2", "font/woff2"}};
  const auto found = types.find(lower_case(Path(name).extension().native()));
  return found == types.end() ? "application/octet-stream" : found->second;
}

}  // namespace arbitro::web
