#include "languages/compiler.hpp"

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "languages/class_archive.hpp"
#include "languages/hints.hpp"
#include "languages/quick_compilation.hpp"
#include "languages/top_level_statements.hpp"

namespace arbitro::languages {
namespace {

constexpr std::size_t max_log_size = 16 * kibibyte;

/// Runs the compiler. After a failure, tries again with the language's `retry` flags whose error
/// message appeared, and then, if the sources allow it, with each set of `legacy_flags`.
engine::ActionResult build(engine::Engine& engine, const Sources& sources, engine::Action action,
                           engine::Caching caching, const std::stop_token& stop) {
  const Language& language = *sources.language;
  auto quick =
      sources.is_trial ? std::nullopt : compile_quickly(engine, sources, action, caching, stop);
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
  Compilation compilation = compile_unchecked(sources, caching, stop);
  if (!compilation.executable && language.wraps_statements) {
    Sources wrapped = sources;
    std::string& text = wrapped.texts.at(sources.first_file_name);
    text = with_main_method(text);
    if (Compilation again = compile_unchecked(wrapped, caching, stop); again.executable) {
      compilation.executable = std::move(again.executable);
      compilation.log.clear();
    }
  }
  if (!compilation.executable) {
    if (const auto log = trial_failure(language, {}, stop)) {
      throw BrokenToolchain(fmt::format(
          "the tools for {} on this host cannot build even a trivial program; repair them, or put "
          "working ones first in PATH:\n{}",
          language.name, *log));
    }
    // Flags may refer to a grader's files, which the trivial program lacks.
    const bool is_lone = sources.texts.size() == 1;
    if (const auto log = is_lone ? trial_failure(language, sources.flags, stop) : std::nullopt) {
      throw JudgeError(fmt::format(
          "with the problem's compiler_flags for {}, not even a trivial program compiles:\n{}",
          language.name, *log));
    }
  }
  if (compilation.executable) {
    compilation.executable->class_archive =
        runtime_archive(engine_, table_.runners, *compilation.executable);
  }
  compilation.legacy_encoded = sources.legacy_encoded;
  if (const auto main = sources.texts.find(sources.first_file_name); main != sources.texts.end())
    compilation.code = active_code(main->second);
  return compilation;
}

std::optional<std::string> Compiler::trial_failure(const Language& language,
                                                   const std::vector<std::string>& flags,
                                                   const std::stop_token& stop) {
  const auto now = std::chrono::steady_clock::now();
  const std::string key = language.id + " " + join(flags, " ");
  std::unique_lock lock(mutex_);
  const auto seen = last_seen_working_.find(key);
  if (language.trivial.empty() ||
      (seen != last_seen_working_.end() && now - seen->second < std::chrono::minutes(1)))
    return std::nullopt;
  lock.unlock();
  const std::string name = replace_all(language.source, "{class}", "Main");
  const Sources sources{.name = name,
                        .language = &language,
                        .texts = {{name, language.trivial + "\n"}},
                        .compiled = {name},
                        .main_class = "Main",
                        .first_file_name = name,
                        .flags = flags,
                        .is_trial = true};
  const Compilation trial = compile_unchecked(sources, engine::Caching::bypass, stop);
  if (!trial.executable) return abridge(trim(trial.log), kibibyte);
  lock.lock();
  last_seen_working_[key] = now;
  return std::nullopt;
}

Compilation Compiler::compile_unchecked(const Sources& sources, engine::Caching caching,
                                        const std::stop_token& stop) {
  const Language& language = *sources.language;
  Executable executable{.name = sources.name,
                        .name_in_sandbox = sources.first_file_name,
                        .language = &language,
                        .toolchain = &toolchains_.of(language),
                        .names = {{"source", {sources.compiled[0]}},
                                  {"sources", sources.compiled},
                                  {"class", {sources.main_class}}},
                        .threads = sources.threads};
  const auto file_with = [&](const std::string& text) {
    engine::Store& store = engine_.store();
    return caching == engine::Caching::bypass ? store.uncached_file(text) : store.put(text);
  };
  for (const auto& [name, text] : sources.texts) {
    executable.files[name] = file_with(text);
    const Digest digest = text.empty() ? "" : digest_of(text);
    executable.source_digest = digest_of(executable.source_digest + digest + name);
  }
  for (const auto& [name, text] : language.files) executable.files[name] = file_with(text);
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
  // The flags go last, so that they override the table's, and so that libraries follow the sources.
  action.command.insert(action.command.end(), sources.flags.begin(), sources.flags.end());
  if (!sources.is_trial) add_compiler_archive(engine_, table_.runners, executable, action);
  const engine::ActionResult result = build(engine_, sources, action, caching, stop);

  // A syntax check that passes may print a line to say so, which is not a warning.
  const bool passed_check = language.keep.empty() && result.outcome.succeeded();
  std::string log =
      result.standard_output.read(passed_check ? 0 : max_log_size) + result.outcome.errors;
  log = abridge(executable.with_own_name(log), max_log_size);
  if (!language.keep.empty()) {
    std::erase_if(executable.files, [&](const auto& file) {
      return !sources.data.contains(file.first) && !language.files.contains(file.first);
    });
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
