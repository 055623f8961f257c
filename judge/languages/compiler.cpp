#include "languages/compiler.hpp"

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "languages/precompiled_header.hpp"

namespace arbitro::languages {
namespace {

constexpr std::size_t max_log_size = 16 * kibibyte;

/// Replaces the sandbox's name for the source (`sandbox_name`) with the user's file name
/// (`original_name`) in a compiler log.
std::string with_original_name(std::string_view log, const std::string& sandbox_name,
                               const std::string& original_name) {
  std::string result;
  for (std::size_t at = 0; (at = log.find(sandbox_name)) != std::string_view::npos;) {
    const bool whole_name = at == 0 || !is_word_byte(log[at - 1]);
    result.append(log.substr(0, at)).append(whole_name ? original_name : sandbox_name);
    log.remove_prefix(at + sandbox_name.size());
  }
  return result.append(log);
}

/// Runs the compiler. After a failure, tries again with the language's `retry` flags whose error
/// message appeared, and then, if the sources allow it, with each set of `legacy_flags`.
engine::ActionResult build(engine::Engine& engine, const Sources& sources, engine::Action action,
                           engine::Caching caching, const std::stop_token& stop) {
  const Language& language = *sources.language;
  auto quick = compile_with_precompiled_header(engine, sources, action, caching, stop);
  engine::ActionResult result = quick ? std::move(*quick) : engine.run(action, caching, stop);
  for (const auto& [sign, words] : language.retry) {
    if (result.outcome.succeeded() || !contains(result.outcome.errors, sign)) continue;
    for (const std::string& word : words) {
      if (word.starts_with('!')) {
        std::erase(action.command, word.substr(1));
      } else {
        action.command.push_back(word);
      }
    }
    result = engine.run(action, caching, stop);
  }

  for (const std::vector<std::string>& words : language.legacy_flags) {
    if (result.outcome.succeeded() || !sources.allows_legacy_flags) break;
    engine::Action legacy_action = action;
    legacy_action.command.insert(legacy_action.command.end(), words.begin(), words.end());
    if (engine::ActionResult again = engine.run(legacy_action, caching, stop);
        again.outcome.succeeded())
      result = std::move(again);
  }
  return result;
}

}  // namespace

Compilation Compiler::compile(const Sources& sources, engine::Caching caching,
                              const std::stop_token& stop) {
  const Language& language = *sources.language;
  if (!sources.defect.empty()) return {&language, std::nullopt, printable(sources.defect)};

  Executable executable{.name = sources.name,
                        .language = &language,
                        .toolchain = &toolchains_.of(language),
                        .names = {{"source", {sources.compiled[0]}},
                                  {"sources", sources.compiled},
                                  {"class", {sources.main_class}}},
                        .threads = sources.threads};
  for (const auto& [name, text] : sources.texts) {
    engine::Store& store = engine_.store();
    executable.files[name] =
        caching == engine::Caching::bypass ? store.uncached_file(text) : store.put(text);
    const Digest digest = text.empty() ? "" : digest_of(text);
    executable.source_digest = digest_of(executable.source_digest + digest + name);
  }
  const bool unbuilt = &language == &table_.scripted && !sources.texts.contains("build");
  if (language.compile.empty() || unbuilt) return {&language, std::move(executable)};

  engine::Action action = executable.action_for(
      language.compile, sandbox::limits_for(language.compile_time, 2 * gibibyte, 256 * mebibyte));
  action.label = "compile " + executable.name;
  action.outputs = language.keep;
  action.remember_failure = false;
  if (sources.threads) {
    action.command.insert(action.command.end(), language.threads.begin(), language.threads.end());
  }
  const engine::ActionResult result = build(engine_, sources, action, caching, stop);

  std::string log = result.standard_output.read(max_log_size) + result.outcome.errors;
  log = abridge(with_original_name(log, sources.first_file_name, executable.name), max_log_size);
  if (!language.keep.empty()) {
    std::erase_if(executable.files,
                  [&](const auto& file) { return !sources.data.contains(file.first); });
  }
  for (const auto& [name, file] : result.outputs) {
    if (file) executable.files[name] = *file;
  }
  const std::string& start = language.run[0];
  const bool built = result.outcome.succeeded() &&
                     (language.keep.empty() || !result.outputs.empty()) &&
                     (!start.starts_with("./") || executable.files.contains(start.substr(2)));
  if (!built && (log.empty() || result.outcome.ending != sandbox::Ending::exited)) {
    if (!log.empty() && !log.ends_with('\n')) log += '\n';
    log += "the compiler " + (result.outcome.succeeded()
                                  ? "produced no program"
                                  : sandbox::describe(result.outcome, action.limits));
  }
  return {&language, built ? std::optional(std::move(executable)) : std::nullopt, printable(log)};
}

}  // namespace arbitro::languages
