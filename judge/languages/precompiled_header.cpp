#include "languages/precompiled_header.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace arbitro::languages {
namespace {

constexpr const char* stub_name = "arbitro-precompiled.h";

std::string_view without_leading_comments(std::string_view text) {
  while ((text = trim(text)).starts_with("//") || text.starts_with("/*")) {
    const std::string_view closing = text[1] == '/' ? "\n" : "*/";
    const std::size_t end = text.find(closing, 2);
    // Give up on a comment with a backslash or a lone CR, because the compiler may end it
    // elsewhere.
    if (end == std::string_view::npos || text.substr(0, end).find_first_of("\\\r") < end) return "";
    text.remove_prefix(end + closing.size());
  }
  return text;
}

}  // namespace

bool starts_by_including(std::string_view source, std::string_view header) {
  std::string_view rest = without_leading_comments(source);
  rest = rest.substr(0, rest.find('\n'));
  for (const std::string& word :
       {std::string("#"), std::string("include"), "<" + std::string(header) + ">"}) {
    if (!rest.starts_with(word)) return false;
    rest = trim(rest.substr(word.size()));
  }
  return true;
}

std::optional<engine::ActionResult> compile_with_precompiled_header(
    engine::Engine& engine, const Sources& sources, const engine::Action& compilation,
    engine::Caching caching, const std::stop_token& stop) {
  const std::string& header = sources.language->precompile;
  const std::string& source = sources.compiled[0];
  if (header.empty() || sources.texts.size() > 1 ||
      !starts_by_including(sources.texts.at(source), header)) {
    return std::nullopt;
  }
  // Precompile with the source's own command, substituting the header for the source, so that all
  // the flags are identical.
  const engine::File stub = engine.store().put("#include <" + header + ">\n");
  engine::Action building = compilation;
  building.label = "precompile " + header;
  building.inputs = {{stub_name, stub}};
  std::ranges::replace(building.command, source, stub_name);
  building.command.insert(building.command.begin() + 1, {"-c", "-x", "c++-header"});
  const engine::ActionResult built = engine.run(building);
  if (!built.outcome.succeeded() || built.outputs.size() != 1 || !built.outputs.begin()->second) {
    return std::nullopt;
  }

  engine::Action quick = compilation;
  quick.inputs[stub_name] = stub;
  quick.large_inputs[std::string(stub_name) + ".gch"] = *built.outputs.begin()->second;
  quick.command.insert(quick.command.begin() + 1, {"-include", stub_name});
  engine::ActionResult result = engine.run(quick, caching, stop);
  if (contains(result.outcome.errors, stub_name)) return std::nullopt;
  return result;
}

}  // namespace arbitro::languages
