#include "strengthening/suspects.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/log.hpp"
#include "base/text/text.hpp"
#include "strengthening/schema.hpp"

namespace arbitro::strengthening {
namespace {

constexpr std::size_t max_mutants_of_solution = 300;
/// A mutant that is in no schema costs as much as hundreds of runs, so only the likeliest are kept.
constexpr std::size_t max_compiled_alone = 8;
constexpr int max_schema_builds = 5;
constexpr Bytes largest_mutated_source = 128 * kibibyte;

bool is_declared_right(const Problem& problem, const Expectation& expected) {
  const auto demands_acceptance = [&](const ResultConstraint& constraint) {
    return constraint.tests.size() == problem.tests.size() &&
           constraint.permitted == std::set{Verdict::AC};
  };
  return expected.label == "accepted" ||
         std::ranges::any_of(expected.constraints, demands_acceptance) ||
         (!expected.may_fail && (expected.verdict == Verdict::AC ||
                                 (expected.score && *expected.score >= max_score(problem))));
}

struct Schema {
  std::optional<languages::Executable> executable;
  std::set<std::size_t> mutations;
};

/// Compiles as many of the mutations as it can into one program. After a failure it leaves out
/// those on the lines with errors, such as a number that must be a constant, and tries again.
Schema build_schema(grading::JuryPrograms& jury, languages::Sources sources, Dialect dialect,
                    const std::vector<Mutation>& mutations, const std::stop_token& stop) {
  std::set<std::size_t> chosen;
  for (std::size_t index = 0; index < mutations.size(); ++index) {
    if (mutations[index].form != Mutation::Form::declaration) chosen.insert(index);
  }
  // Warnings would crowd the errors out of the log, and the problem's flags may make them errors.
  if (dialect == Dialect::c)
    sources.flags.insert(sources.flags.end(), {"-w", "-fno-diagnostics-show-caret"});
  sources.allows_legacy_flags = false;
  std::string& text = sources.texts.at(sources.first_file_name);
  const std::string original = text;
  for (int build = 0; build < max_schema_builds && !chosen.empty(); ++build) {
    text = schema_of(original, dialect, mutations, chosen);
    auto compilation = jury.compile_submission(sources, engine::Caching::reuse, stop);
    if (compilation.executable) return {std::move(compilation.executable), chosen};
    log_detail(fmt::format("a schema of {} does not compile:\n{}", sources.name, compilation.log));
    const std::set<std::uint32_t> lines = error_lines(compilation.log, sources.name);
    const auto has_error = [&](std::size_t index) {
      const auto line = lines.lower_bound(mutations[index].first_line);
      return line != lines.end() && *line <= mutations[index].last_line;
    };
    const auto drops_assignment = [&](std::size_t index) {
      const Mutation& mutation = mutations[index];
      const auto words = split(original.substr(mutation.begin, mutation.end - mutation.begin), '=');
      return mutation.form == Mutation::Form::statement && words.size() > 1 &&
             std::ranges::all_of(trim(words[0]), is_word_byte);
    };
    // Java blames a dropped assignment on the lines where the variable is used.
    if (contains(compilation.log, "might not have been initialized") &&
        std::erase_if(chosen, drops_assignment) > 0) {
      continue;
    }
    if (std::erase_if(chosen, has_error) == 0) break;
  }
  return {};
}

std::vector<Suspect> mutants_of(grading::JuryPrograms& jury, const Program& solution,
                                std::size_t parent, const Lexicons& lexicons,
                                const std::stop_token& stop) {
  const auto sources = std::make_shared<const languages::Sources>(jury.read(solution));
  const similarity::SourceFile file{sources->first_file_name,
                                    sources->texts.at(sources->first_file_name),
                                    lexicons.find(sources->language->source)};
  const std::optional<Dialect> dialect = dialect_of(sources->language->source);
  if (!dialect || file.lexicon == nullptr || std::ssize(file.text) > largest_mutated_source) {
    log_warning(fmt::format("{} is not mutated: only C, C++, Python and Java up to {} can be",
                            solution.name(), format_bytes(largest_mutated_source)));
    return {};
  }
  std::vector<Mutation> mutations = mutations_of(file, *dialect);
  mutations.resize(std::min(mutations.size(), max_mutants_of_solution));
  const bool is_interpreted = dialect == Dialect::python;
  const Schema schema =
      is_interpreted ? Schema() : build_schema(jury, *sources, *dialect, mutations, stop);
  engine::Store& store = jury.engine().store();
  std::vector<Suspect> mutants;
  std::size_t alone = 0;
  for (std::size_t index = 0; index < mutations.size(); ++index) {
    Suspect mutant{solution.name(), sources, mutations[index], parent};
    if (is_interpreted) {
      mutant.executable = jury.judged_executable(solution);
      mutant.executable->files[file.name] = store.put(with_mutation(file.text, mutations[index]));
    } else if (schema.mutations.contains(index)) {
      mutant.executable = schema.executable;
      mutant.executable->files[mutant_file] = store.put(std::to_string(index));
    } else if (++alone > max_compiled_alone) {
      continue;
    }
    mutants.push_back(std::move(mutant));
  }
  return mutants;
}

/// Returns the programs that need no mutation. Of identical ones, only the first is kept.
std::vector<Suspect> whole_programs(grading::JuryPrograms& jury,
                                    const std::vector<const Program*>& right,
                                    const std::vector<Program>& submissions) {
  std::vector<Suspect> suspects;
  std::set<std::map<std::string, std::string>> seen;
  const auto add = [&](const Program& program, languages::Sources sources) {
    if (seen.insert(sources.texts).second)
      suspects.push_back(
          {program.name(), std::make_shared<languages::Sources>(std::move(sources))});
  };
  for (const Program& submission : submissions) {
    try {
      languages::Sources sources = jury.read_submission(submission);
      jury.compiler().toolchains().of(*sources.language);
      add(submission, std::move(sources));
    } catch (const UsageError& error) {
      log_warning(fmt::format("{} is not tried: {}", submission.name(), error.what()));
    } catch (const languages::MissingToolchain& error) {
      log_warning(fmt::format("{} is not tried: {}", submission.name(), error.what()));
    }
  }
  for (const Solution& solution : jury.problem().solutions) {
    if (std::ranges::count(right, &solution.program) == 0 && !jury.why_cannot_run(solution.program))
      add(solution.program, jury.read(solution.program));
  }
  return suspects;
}

}  // namespace

std::vector<const Program*> right_solutions(grading::JuryPrograms& jury) {
  const Problem& problem = jury.problem();
  std::vector<const Program*> right{&problem.solutions.at(0).program};
  for (const Solution& solution : std::span(problem.solutions).subspan(1)) {
    if (is_declared_right(problem, solution.expected) && !jury.why_cannot_run(solution.program))
      right.push_back(&solution.program);
  }
  return right;
}

std::vector<Suspect> suspects_of(grading::JuryPrograms& jury,
                                 const std::vector<const Program*>& right,
                                 const std::vector<Program>& submissions, const Lexicons& lexicons,
                                 const Deadline& deadline, Progress& progress) {
  std::vector<std::vector<Suspect>> by_solution(right.size());
  progress.begin("compiling mutants", right.size());
  const bool is_complete =
      deadline.for_each(right.size(), jury.engine().useful_threads(), [&](std::size_t index) {
        by_solution[index] = mutants_of(jury, *right[index], index, lexicons, deadline.token());
        progress.step({});
      });
  if (!is_complete)
    log_warning("the time ran out while compiling mutants; give a longer --duration");
  std::vector<Suspect> suspects = whole_programs(jury, right, submissions);
  const std::ptrdiff_t first_mutant = std::ssize(suspects);
  for (std::vector<Suspect>& mutants : by_solution)
    std::ranges::move(mutants, std::back_inserter(suspects));
  std::ranges::stable_sort(suspects.begin() + first_mutant, suspects.end(), {},
                           [](const Suspect& mutant) {
                             // Each compilation delays many mutants that are ready to run.
                             return mutant.mutation->rank + (mutant.executable ? 0 : 3);
                           });
  return suspects;
}

bool compile_exactly(grading::JuryPrograms& jury, Suspect& suspect, const std::stop_token& stop) {
  languages::Sources sources = *suspect.sources;
  if (suspect.mutation) {
    std::string& text = sources.texts.at(sources.first_file_name);
    text = with_mutation(text, *suspect.mutation);
  }
  suspect.executable = jury.compile_submission(sources, engine::Caching::reuse, stop).executable;
  suspect.is_exact = true;
  suspect.passed_tests.clear();
  return suspect.executable.has_value();
}

}  // namespace arbitro::strengthening
