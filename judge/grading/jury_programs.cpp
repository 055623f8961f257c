#include "grading/jury_programs.hpp"

#include <algorithm>
#include <csignal>
#include <set>

#include <fmt/core.h>

#include "base/os/parallel.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "engine/import.hpp"
#include "grading/comparison.hpp"
#include "grading/harness.hpp"
#include "grading/jury_limits.hpp"
#include "grading/language_preference.hpp"
#include "grading/library_protocol.hpp"
#include "grading/package_hiding.hpp"
#include "grading/unit_tests/submission.hpp"
#include "grading/unit_tests/test_builder.hpp"

namespace arbitro::grading {

namespace {

void require_language(const languages::LanguageTable& table, const std::string& name,
                      const Origin& origin) {
  try {
    table.named(name);
  } catch (const languages::UnknownLanguage& error) {
    throw PackageError(origin.diagnose(error.what(), "use an id that 'arbitro doctor' lists"));
  }
}

/// Returns the package's error for a program whose sources cannot be read.
PackageError unreadable_program(const Program& program, const UsageError& error) {
  const auto* link = dynamic_cast<const EscapingLink*>(&error);
  return PackageError(
      program.origin.diagnose(error.what(), link != nullptr ? link->diagnostic().remedy
                                                            : "mend or replace " + program.name()));
}

void add_compiler_flags(const Problem& problem, const languages::LanguageTable& table,
                        languages::Sources& sources) {
  for (const auto& [name, flags] : problem.compiler_flags) {
    if (table.named(name).id == sources.language->id) sources.flags = flags;
  }
}

}  // namespace

JuryPrograms::JuryPrograms(const Problem& problem, languages::Compiler& compiler,
                           const std::vector<Path>& library, engine::Caching of_results)
    : problem_(problem), compiler_(compiler), library_(library), of_results_(of_results) {
  hide_package(problem, engine());
  for (const std::string& language : problem.languages) {
    // Another judge's package may list languages that are not in our table. That is harmless,
    // because nobody can submit in them.
    if (problem.conventions.ignores_unknown_languages ||
        compiler.table().has_known_extension("any." + language))
      continue;
    require_language(compiler.table(), language, {problem.manifest});
  }
  for (const auto& [language, multiplier] : problem.limits.time_multipliers) {
    require_language(compiler.table(), language, problem.limits.time_multipliers_origin);
  }
  for (const auto& [language, flags] : problem.compiler_flags)
    require_language(compiler.table(), language, problem.compiler_flags_origin);
}

languages::SourceRequest JuryPrograms::request_for(const Program& program,
                                                   bool as_submission) const {
  languages::SourceRequest request{.files = program.files,
                                   .language = program.language,
                                   .entry = program.entry,
                                   .constants = problem_.constants};
  if (as_submission) {
    request.threads = problem_.limits.threads;
    if (problem_.type == TaskType::unit_tests) prefer_expected_file(problem_.unit_testing, request);
    request.additions = [this](const languages::Language& language) {
      return additions_for(problem_, compiler_.table(), language);
    };
  } else {
    request.trusted = true;
    request.library = problem_.folders;
    request.library.insert(request.library.end(), library_.begin(), library_.end());
  }
  return request;
}

bool JuryPrograms::is_solution(const Program& program) const {
  return std::ranges::any_of(problem_.solutions,
                             [&](const Solution& one) { return &one.program == &program; });
}

languages::SourceRequest JuryPrograms::own_request(const Program& program) const {
  languages::SourceRequest request = request_for(program, is_solution(program));
  request.boundary = problem_.boundary;
  request.link_roots = problem_.link_roots;
  return request;
}

languages::Sources JuryPrograms::read_submission(const Program& submission) const {
  languages::Sources sources =
      languages::gather_sources(request_for(submission, true), compiler_.table());
  if (submission.language.empty()) apply_language_preference(problem_, compiler_, true, sources);
  add_compiler_flags(problem_, compiler_.table(), sources);
  if (const auto& limit = problem_.limits.source; limit && sources.own_size > *limit) {
    sources.defect = "the source is larger than the problem's limit of " + format_bytes(*limit);
  }
  return sources;
}

languages::Compilation JuryPrograms::compile_submission(const languages::Sources& sources,
                                                        engine::Caching caching,
                                                        const std::stop_token& stop) {
  return problem_.type == TaskType::unit_tests ? compile_with_tests(*this, sources, caching, stop)
                                               : compiler_.compile(sources, caching, stop);
}

languages::Sources JuryPrograms::read(const Program& program) const {
  try {
    languages::Sources sources = languages::gather_sources(own_request(program), compiler_.table());
    apply_language_preference(problem_, compiler_, is_solution(program), sources);
    if (is_solution(program)) add_compiler_flags(problem_, compiler_.table(), sources);
    select_library_protocol(problem_.protocol, sources);
    // Some packages' programs may be retried with an older compiler's settings. Solutions that are
    // compiled with a grader may not: submissions get no such retry, so it would hide that the
    // grader no longer compiles.
    sources.allows_legacy_flags = problem_.conventions.allows_dated_sources &&
                                  (problem_.harnesses.empty() || !is_solution(program));
    return sources;
  } catch (const UsageError& error) {
    throw unreadable_program(program, error);
  }
}

languages::Sources JuryPrograms::read_for_preparation(const Program& program) {
  languages::Sources sources = read(program);
  const auto mentions_eval = [](const auto& file) { return contains(file.second, "EVAL"); };
  // A program that never mentions the macro keeps its language, so that it is compiled only once.
  if (!program.is_built_without_eval || std::ranges::none_of(sources.texts, mentions_eval) ||
      sources.language == &compiler_.table().scripted)
    return sources;
  const std::scoped_lock lock(mutex_);
  const auto [copy, is_new] =
      languages_without_eval_.try_emplace(sources.language->id, *sources.language);
  if (is_new) {
    std::erase_if(copy->second.compile,
                  [](const std::string& word) { return word == "-DEVAL" || word == "-dEVAL"; });
  }
  sources.language = &copy->second;
  return sources;
}

std::optional<std::string> JuryPrograms::why_cannot_run(const Program& program) {
  const std::scoped_lock lock(mutex_);
  if (const auto known = obstacles_.find(program.files[0]); known != obstacles_.end()) {
    return known->second;
  }
  std::optional<std::string> obstacle;
  try {
    compiler_.toolchains().of(
        *languages::gather_sources(own_request(program), compiler_.table()).language);
  } catch (const languages::UnrecognisedSource&) {
    obstacle = "its language is not in the language table";
  } catch (const languages::UnknownLanguage& error) {
    obstacle = error.what();
  } catch (const languages::MissingToolchain& error) {
    obstacle = error.what();
  } catch (const UsageError& error) {
    throw unreadable_program(program, error);
  }
  obstacles_[program.files[0]] = obstacle;
  return obstacle;
}

bool JuryPrograms::skips_validator(const Program& validator) {
  return problem_.conventions.skips_unrunnable_validators && why_cannot_run(validator).has_value();
}

std::vector<const Program*> JuryPrograms::usable_validators() {
  std::vector<const Program*> usable;
  for (const Program& validator : problem_.validators) {
    if (!skips_validator(validator)) usable.push_back(&validator);
  }
  return usable;
}

const languages::Executable& JuryPrograms::executable(const Program& program) {
  return build(program, program.is_built_without_eval);
}

const languages::Executable& JuryPrograms::judged_executable(const Program& solution) {
  return build(solution, false);
}

const languages::Executable& JuryPrograms::build(const Program& program, bool without_eval) {
  const std::pair key(program.files[0], without_eval);
  std::unique_lock lock(mutex_);
  if (const auto known = compiled_.find(key); known != compiled_.end()) return known->second;
  lock.unlock();
  languages::Compilation compilation =
      compiler_.compile(without_eval ? read_for_preparation(program) : read(program));
  if (!compilation.executable) {
    throw PackageError(program.origin.diagnose(
        fmt::format("{} does not compile:\n{}", program.name(), trim(compilation.log)),
        "mend " + display_name(program.files[0])));
  }
  lock.lock();
  // If this build fails when it runs, the message then names a likely cause.
  if (const auto copy = languages_without_eval_.find(compilation.language->id);
      copy != languages_without_eval_.end() && compilation.language == &copy->second)
    compilation.executable->name += " (built without -DEVAL)";
  return compiled_.emplace(key, std::move(*compilation.executable)).first->second;
}

void JuryPrograms::compile_all(std::vector<const Program*> programs, Progress& progress) {
  std::set<Path> seen;
  std::erase_if(programs,
                [&](const Program* program) { return !seen.insert(program->files[0]).second; });
  std::vector<std::vector<Diagnostic>> failures(programs.size());
  progress.begin("compiling", programs.size());
  parallel_for(programs.size(), engine().useful_threads(), [&](std::size_t index) {
    try {
      executable(*programs[index]);
    } catch (const PackageError& error) {
      failures[index] = error.diagnostics();
    }
    progress.step({});
  });
  std::vector<Diagnostic> all;
  for (const auto& failure : failures) all.insert(all.end(), failure.begin(), failure.end());
  if (!all.empty()) throw PackageError(all);
}

void JuryPrograms::add_preparation_files(const languages::Executable& program,
                                         engine::Action& action) {
  const std::scoped_lock lock(mutex_);
  if (!preparation_files_)
    preparation_files_ = store_files(engine().store(), problem_.preparation_files);
  action.inputs.insert(preparation_files_->begin(), preparation_files_->end());
  // Programs that read these files expect to run in the task's folder, and may use that folder's
  // name in their paths.
  if (preparation_files_->empty()) return;
  action.subfolder = problem_.name;
  // A shell script often starts one of these files that begins with "#!/usr/bin/env python".
  if (program.language->id == "shell") compiler_.toolchains().offer("python", action);
}

engine::File JuryPrograms::generate(const Test& test, std::string_view purpose) {
  const languages::Executable& generator = executable(*test.generator);
  engine::Action action = generator.invoke(preparation_limits, test.generator_arguments);
  action.label = fmt::format("generate {}", purpose);
  action.outputs = test.generated_files;
  add_preparation_files(generator, action);
  const engine::ActionResult result = engine().run(action);
  const std::string who = fmt::format("for {}, the generator '{} {}'", purpose, generator.name,
                                      join(test.generator_arguments, " "));
  const auto fail = [&](std::string message) {
    throw JudgeError(to_string(test.origin.diagnose(std::move(message), "")));
  };
  if (sandbox::Outcome outcome = result.outcome; !outcome.succeeded()) {
    // Many generators print their usage message on stdout rather than stderr.
    if (outcome.errors.empty()) outcome.errors = result.standard_output.read(300);
    fail(describe_failure(who, action, outcome));
  }
  if (test.generated_files.empty()) return result.standard_output;
  if (result.outputs.empty() || !result.outputs.begin()->second)
    fail(who + " wrote no file named " + test.generated_files[0]);
  return *result.outputs.begin()->second;
}

std::optional<std::string> JuryPrograms::validation_error(const TestData& test,
                                                          const std::vector<ValidatorCall>& calls) {
  for (const ValidatorCall& call : calls) {
    const Program& program = problem_.validators[call.validator];
    if (skips_validator(program)) continue;
    const languages::Executable& validator = executable(program);
    engine::Action action = validator_action(problem_.protocol, validator, test.input, call);
    action.inputs.insert(test.files.begin(), test.files.end());
    add_preparation_files(validator, action);
    const engine::ActionResult result = engine().run(action);
    const sandbox::Outcome& outcome = result.outcome;
    if (validator_accepts(problem_.protocol, outcome)) continue;
    if (!call.retry_argument.empty()) {
      action.command.push_back(call.retry_argument);
      if (validator_accepts(problem_.protocol, engine().run(action).outcome)) continue;
    }
    // A failed assertion (SIGABRT) counts as rejecting the input, not as a crash of the validator.
    const bool asserted = outcome.ending == sandbox::Ending::signalled && outcome.code == SIGABRT;
    if (outcome.ending != sandbox::Ending::exited && !asserted) {
      throw JudgeError(describe_failure("the validator " + program.name(), action, outcome));
    }
    const std::string reason = stderr_message(
        outcome.errors.empty() ? result.standard_output.read(kibibyte) : outcome.errors);
    if (reason.empty()) return program.name() + " " + sandbox::describe(outcome, action.limits);
    return problem_.validators.size() > 1 ? program.name() + ": " + reason : reason;
  }
  return std::nullopt;
}

CheckerResult JuryPrograms::check(const TestData& test, const engine::File& output,
                                  const WorkFiles& feedback, engine::Caching caching,
                                  const std::stop_token& stop) {
  if (!problem_.checker)
    return {compare(checking_of(problem_, test).comparison, output, test.answer)};
  const languages::Executable& checker = executable(*problem_.checker);
  const engine::Action action = checker_action(problem_, checker, test, output, feedback);
  return read_checker_result(problem_, "checker", checker, action,
                             engine().run(action, caching, stop));
}

scoring::GroupResult JuryPrograms::grade_group(const Group& group,
                                               const std::vector<scoring::GroupResult>& members) {
  const languages::Executable& grader = executable(*problem_.grouping->grader);
  std::string lines;
  for (const scoring::GroupResult& member : members) {
    lines += fmt::format("{} {}\n", to_string(to_kattis_verdict(member.verdict)),
                         member.points.rounded(12));
  }
  engine::Action action = grader.invoke(preparation_limits, *group.grader_arguments);
  engine::Store& store = engine().store();
  action.standard_input = caches_results() ? store.put(lines) : store.uncached_file(lines);
  const engine::ActionResult result = engine().run(action);
  const std::string who = fmt::format("for {}, the grader {}",
                                      group.name.empty() ? "the whole" : group.name, grader.name);
  if (!result.outcome.succeeded())
    return {Verdict::JE, 0, describe_failure(who, action, result.outcome)};
  const std::string said = result.standard_output.read(kibibyte);
  const auto words = words_of(said);
  const auto points = words.size() == 2 ? Score::parse(words[1]) : std::nullopt;
  for (const Verdict verdict :
       {Verdict::AC, Verdict::WA, Verdict::TLE, Verdict::RTE, Verdict::MLE, Verdict::OLE}) {
    if (points && words[0] == to_string(verdict)) return {verdict, *points};
  }
  return {Verdict::JE, 0, fmt::format("{} printed {}", who, quoted_excerpt(trim(said)))};
}

WorkFiles store_files(engine::Store& store, const NamedFiles& files) {
  WorkFiles stored;
  for (const auto& [name, path] : files)
    stored[name] = store.put(engine::File(open_regular_file(path, engine::max_test_file_size)));
  return stored;
}

}  // namespace arbitro::grading
