#include "worker/trial.hpp"

#include <algorithm>

#include "base/text/encoding.hpp"
#include "db/files.hpp"
#include "db/revisions.hpp"
#include "grading/attempt.hpp"
#include "grading/grader.hpp"
#include "grading/inline_program.hpp"
#include "grading/solution_run.hpp"
#include "scoring/points_rule.hpp"
#include "worker/public_grader.hpp"

namespace arbitro::worker {
namespace {

using RunStatus = contest::RunAnswer::Status;

contest::RunAnswer refused_run(RunStatus status, std::string_view reason = "") {
  contest::RunAnswer answer;
  answer.status = status;
  answer.trial.message = printable(reason);
  return answer;
}

grading::InlineProgram program_of(const contest::RunOrder& order) {
  return {order.filename, order.source, order.language, order.files};
}

/// Compiles the sources, and notes the result in `answer`.
std::optional<languages::Executable> compile_for_run(languages::Compiler& compiler,
                                                     const languages::Sources& sources,
                                                     const std::stop_token& stop,
                                                     contest::RunAnswer& answer) {
  languages::Compilation compilation = compiler.compile(sources, engine::Caching::bypass, stop);
  TrialRun& trial = answer.trial;
  trial.language = compilation.language->id;
  trial.sandbox = grading::sandbox_names(compiler.engine());
  trial.compile = {compilation.executable.has_value(), compilation.log};
  trial.verdict = compilation.executable ? Verdict::AC : Verdict::CE;
  return std::move(compilation.executable);
}

void note_attempt(const grading::Attempt& attempt, contest::RunAnswer& answer) {
  TrialRun& trial = answer.trial;
  trial.measured = attempt.measured;
  trial.output = attempt.output.read(contest::largest_run_text);
  answer.is_output_cut = attempt.output.size() > contest::largest_run_text;
  trial.errors = attempt.errors;
  trial.transcript = abridge(attempt.transcript, contest::largest_run_text);
  if (!attempt.judgement) return;
  trial.verdict = attempt.judgement->verdict;
  // The message of a judge error may quote a checker's or an interactor's source.
  if (trial.verdict != Verdict::JE)
    trial.message = attempt.judgement->public_message.value_or(attempt.judgement->message);
}

/// Returns the public tests: first those that the problem's page shows, in the page's order.
std::vector<const grading::TestData*> samples_of(const grading::TestSet& tests,
                                                 const contest::Handout& handout) {
  std::vector<const grading::TestData*> samples;
  for (const grading::TestData& test : tests.tests) {
    if (test.declared->is_public) samples.push_back(&test);
  }
  std::ranges::stable_partition(samples, [&](const grading::TestData* test) {
    return std::ranges::count(handout.samples, test->declared->name,
                              &contest::Handout::Sample::test) > 0;
  });
  return samples;
}

/// Adds what the problem's page shows of the sample, which need not be the test's own files.
void show_sample(const contest::Handout& handout, std::size_t index, db::Database& database,
                 contest::RunAnswer& answer) {
  if (index >= handout.samples.size()) return;
  answer.sample_input = db::read_piece(database, handout.samples[index].input.digest, 0);
  answer.sample_answer = db::read_piece(database, handout.samples[index].answer.digest, 0);
}

}  // namespace

contest::RunAnswer try_alone(languages::Compiler& compiler, const contest::RunOrder& order,
                             const std::stop_token& stop) {
  languages::Sources sources;
  try {
    sources = grading::read_inline_program(program_of(order), compiler);
  } catch (const UsageError& error) {
    return refused_run(RunStatus::bad_program, error.what());
  }
  contest::RunAnswer answer;
  const auto executable = compile_for_run(compiler, sources, stop, answer);
  if (!executable) return answer;
  grading::TestData test;
  test.input = compiler.engine().store().uncached_file(order.input);
  const grading::PassResult run =
      grading::run_program(compiler.engine(), *executable, test,
                           {.limits = sandbox::limits_for(order.time, order.memory, order.output),
                            .stop = stop,
                            .repeats_near_miss = false});
  grading::Attempt attempt;
  if (run.checker_result) attempt.judgement = run.checker_result->judgement;
  attempt.output = run.output;
  attempt.measured = run.measured;
  attempt.errors = run.errors;
  note_attempt(attempt, answer);
  return answer;
}

contest::RunAnswer try_on_problem(ReadyRevision& revision, db::Database& database,
                                  const contest::RunOrder& order, const std::stop_token& stop) {
  // A damaged file can look like any other failure, so this check comes first.
  revision.files.require_intact();
  const Problem& problem = revision.problem;
  grading::JuryPrograms& jury = revision.jury;
  const contest::Handout handout =
      db::read_revision(database, revision.slug, revision.number).handout;
  const std::vector<const grading::TestData*> samples = samples_of(revision.tests, handout);
  if (order.sample > samples.size()) return refused_run(RunStatus::no_such_sample);
  // Such a program may make a hidden test from a small input, such as a seed.
  const bool is_dialogue = problem.interactor || problem.passes > 1;
  if (is_dialogue && order.sample == 0) return refused_run(RunStatus::needs_sample);

  languages::Sources sources;
  try {
    sources = grading::read_inline_submission(program_of(order), jury);
  } catch (const UsageError& error) {
    return refused_run(RunStatus::bad_program, error.what());
  }
  // A grader that was made for use at home need not speak to the problem's other programs.
  const GraderCopy grader = use_public_grader(jury, handout, database, sources);
  if (grader == GraderCopy::missing || (grader == GraderCopy::different && is_dialogue))
    return refused_run(RunStatus::private_grader);

  contest::RunAnswer answer;
  grading::TestData test;
  if (order.sample == 0) {
    test.input = jury.engine().store().uncached_file(clean_text(order.input));
  } else {
    test = *samples[order.sample - 1];
    answer.samples = samples.size();
    show_sample(handout, order.sample - 1, database, answer);
  }
  const auto executable = compile_for_run(jury.compiler(), sources, stop, answer);
  if (!executable) return answer;
  const bool checker_fits = grader == GraderCopy::same || !problem.checker;
  answer.is_output_judged = order.sample > 0 && checker_fits;
  if (order.sample > 0 && !checker_fits)
    answer.trial.message = "the output is not judged, because the public grader wrote it";
  grading::Attempt attempt = grading::attempt(jury, *executable, test,
                                              {.time_limit = revision.tests.time_limit,
                                               .stop = stop,
                                               .checked = answer.is_output_judged,
                                               .transcribed = is_dialogue,
                                               .repeats_near_miss = false});
  if (attempt.judgement) {
    attempt.judgement =
        scoring::apply_points_rule(*attempt.judgement, grading::points_rule_of(problem, test));
  }
  note_attempt(attempt, answer);
  return answer;
}

}  // namespace arbitro::worker
