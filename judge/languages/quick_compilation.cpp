#include "languages/quick_compilation.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "languages/precompiled_header.hpp"

namespace arbitro::languages {
namespace {

/// Returns whether the flags name a linker, and it is in the compiler's folder.
bool has_linker(const std::vector<std::string>& flags, const Path& compiler) {
  constexpr std::string_view option = "-fuse-ld=";
  return std::ranges::any_of(flags, [&](const std::string& flag) {
    std::error_code ignored;
    return flag.starts_with(option) &&
           exists(compiler.parent_path() / ("ld." + flag.substr(option.size())), ignored);
  });
}

/// Returns whether the messages are the compiler's own, about the sources. Those of a linker, or
/// about the added flags, are not.
bool are_about_sources(std::string_view errors, const Sources& sources) {
  const std::string_view first_line = errors.substr(0, errors.find('\n'));
  const auto is_named = [&](const auto& text) { return contains(first_line, text.first + ":"); };
  return std::ranges::any_of(sources.texts, is_named) && !contains(errors, "collect2") &&
         !contains(errors, "linker command failed");
}

/// Returns whether a precompiled header may have changed the messages. It changes the chain of
/// includes that leads to a header, and the line at which GCC suggests adding an #include.
bool may_show_precompiled_header(std::string_view errors) {
  return contains(errors, precompiled_prefix) || contains(errors, "#include") ||
         contains(errors, "internal compiler error");
}

}  // namespace

std::optional<engine::ActionResult> compile_quickly(engine::Engine& engine, const Sources& sources,
                                                    const engine::Action& compilation,
                                                    engine::Caching caching,
                                                    const std::stop_token& stop) {
  std::optional<engine::Action> quick = with_precompiled_header(engine, sources, compilation);
  const bool is_precompiled = quick.has_value();
  const std::vector<std::string>& flags = sources.language->quick_link;
  if (has_linker(flags, compilation.command[0])) {
    if (!quick) quick = compilation;
    quick->command.insert(quick->command.begin() + 1, flags.begin(), flags.end());
  }
  if (!quick) return std::nullopt;
  engine::ActionResult result = engine.run(*quick, caching, stop);
  const std::string& errors = result.outcome.errors;
  if (!errors.empty() && !are_about_sources(errors, sources)) return std::nullopt;
  if (is_precompiled && may_show_precompiled_header(errors)) return std::nullopt;
  return result;
}

}  // namespace arbitro::languages
