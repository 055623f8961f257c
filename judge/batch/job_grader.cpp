#include "batch/job_grader.hpp"

#include "base/text/encoding.hpp"
#include "base/wire.hpp"
#include "engine/pinned_files.hpp"
#include "engine/pruning.hpp"

namespace arbitro::batch {
namespace {

constexpr std::size_t kept_packages = 128;
constexpr std::size_t kept_compilations = 256;

/// Counts a job as in progress, for as long as this object exists.
class JobInProgress {
 public:
  explicit JobInProgress(std::atomic<std::size_t>& count) : count_(count) { ++count_; }
  JobInProgress(const JobInProgress&) = delete;
  JobInProgress& operator=(const JobInProgress&) = delete;
  ~JobInProgress() { --count_; }

 private:
  std::atomic<std::size_t>& count_;
};

/// Returns the problem that a manifest with no subtasks would give, apart from its checker.
Problem inline_problem(const Job& job) {
  Problem problem;
  problem.limits = job.limits;
  problem.protocol = job.protocol;
  problem.checking.comparison = job.comparison;
  problem.tests.resize(job.tests.size());
  for (std::size_t index = 0; index < job.tests.size(); ++index) {
    problem.tests[index].name = std::to_string(index + 1);
    problem.tests[index].is_public = true;
  }
  Subtask& subtask = problem.subtasks.emplace_back();
  subtask.name = "all";
  subtask.points = 100;
  subtask.aggregation = job.scoring;
  subtask.tests = every_test(problem);
  return problem;
}

engine::File file_in_memory(std::string_view bytes) {
  Descriptor file = memory_file();
  write_all(file.get(), bytes, "keep a test in memory");
  return engine::File(std::move(file));
}

Digest digest_of_program(const grading::InlineProgram& program) {
  std::string text = wire::encode(program.filename, program.language, program.source);
  for (const auto& [name, contents] : program.files) text += wire::encode(name, contents);
  return digest_of(text);
}

/// A package can change how a program is compiled, so it is part of the key.
std::string compilation_key(const Job& job, const ReadyProblem& ready) {
  return digest_of_program(job.program) +
         (job.problem.empty() ? "" : ready.tests.revision + job.problem);
}

languages::Compilation compile_program(const grading::InlineProgram& program,
                                       grading::JuryPrograms& jury, const std::stop_token& stop) {
  const languages::Sources sources = grading::read_inline_submission(program, jury);
  // A check of the syntax makes nothing worth storing. But a file that is not stored takes a
  // descriptor for as long as it is kept, so a program of several files is stored anyway.
  const bool is_lone_script = sources.language->keep.empty() && sources.texts.size() == 1 &&
                              jury.problem().type != TaskType::unit_tests;
  return jury.compile_submission(
      sources, is_lone_script ? engine::Caching::bypass : engine::Caching::reuse, stop);
}

void pin_files(ReadyProblem& ready, engine::PinnedFiles& pinned) {
  for (const grading::TestData& test : ready.tests.tests) {
    pinned.add(test.input);
    pinned.add(test.answer);
    for (const auto& [name, file] : test.files) pinned.add(file);
  }
  for (const Program* program : grading::judging_programs(ready.problem)) {
    for (const auto& [name, file] : ready.jury.executable(*program).files) pinned.add(file);
  }
}

}  // namespace

JobGrader::JobGrader(languages::Compiler& compiler, JobGraderOptions options)
    : compiler_(compiler),
      store_(compiler.engine().store()),
      options_(std::move(options)),
      packages_(kept_packages),
      compilations_(kept_compilations),
      checker_digests_(kept_compilations),
      hold_(store_.hold_entries()),
      size_to_prune_at_(options_.cache_bound) {
  store_.allow_pruning();
}

std::optional<Report> JobGrader::grade(const Job& job, const IsDone& is_done) {
  grading::check_inline_program(job.program, compiler_.table());
  const JobInProgress in_progress(jobs_in_progress_);
  keep_cache_within_bound();
  const std::shared_lock lock(cache_use_);
  try {
    return grade_once(job, is_done);
  } catch (const engine::DamagedCache&) {
    packages_.clear();
    compilations_.clear();
  }
  return grade_once(job, is_done);
}

std::optional<Report> JobGrader::grade_once(const Job& job, const IsDone& is_done) {
  if (job.problem.empty()) return grade_on_inline_tests(job, is_done);
  const auto ready =
      packages_.take(job.problem, [&] { return options_.prepare_package(job.problem); });
  if (is_done(ready->tests.revision)) return std::nullopt;
  return compile_and_run(job, *ready, {});
}

std::optional<Report> JobGrader::grade_on_inline_tests(const Job& job, const IsDone& is_done) {
  Problem problem = inline_problem(job);
  std::optional<grading::AttemptFolder> checker_folder;
  if (job.checker_source) {
    grading::check_inline_program(*job.checker_source, compiler_.table());
    problem.checker =
        grading::write_inline_program(*job.checker_source, checker_folder.emplace(store_));
  } else if (!job.checker_path.empty()) {
    problem.checker.emplace().files = {job.checker_path};
  }
  ReadyProblem ready(std::move(problem), compiler_, options_.library);
  ready.tests.time_limit = job.limits.time;
  // The checker is the only part of such a problem that can change while the job stays the same.
  if (ready.problem.checker) {
    const std::string key =
        job.checker_source ? digest_of_program(*job.checker_source) : job.checker_path.string();
    ready.tests.revision = *checker_digests_.take(key, [&] {
      return std::make_shared<Digest>(ready.jury.executable(*ready.problem.checker).source_digest);
    });
  }
  if (is_done(ready.tests.revision)) return std::nullopt;

  grading::GradeOptions how;
  // Each file takes a descriptor, so only the tests in progress have files.
  how.load_test = [&](std::size_t index) {
    grading::TestData data;
    data.input = file_in_memory(job.tests[index].input);
    data.answer = file_in_memory(job.tests[index].output);
    data.declared = &ready.problem.tests[index];
    return data;
  };
  return compile_and_run(job, ready, std::move(how));
}

Report JobGrader::compile_and_run(const Job& job, ReadyProblem& ready, grading::GradeOptions how) {
  const auto compilation = compilations_.take(compilation_key(job, ready), [&] {
    return std::make_shared<languages::Compilation>(
        compile_program(job.program, ready.jury, options_.stop));
  });
  how.all_tests = options_.all_tests;
  how.stop = options_.stop;
  // Among many jobs, each runs its tests in turn, so no run is wasted. A lone job gets every core.
  const std::size_t jobs = jobs_in_progress_;
  how.threads = (compiler_.engine().useful_threads() + jobs - 1) / jobs;
  Program submission;
  submission.title = printable(job.program.filename);
  Progress silent;
  return grading::grade(ready.jury, ready.tests, submission, *compilation, how, silent);
}

void JobGrader::keep_cache_within_bound() {
  const auto cache_size = [&] {
    // This makes the cache again if it was deleted.
    store_.scratch();
    return engine::note_growth(store_.folder(), 0);
  };
  if (cache_size() <= size_to_prune_at_) return;
  const std::scoped_lock lock(cache_use_);
  if (cache_size() <= size_to_prune_at_) return;
  compilations_.clear();
  engine::PinnedFiles pinned(store_);
  packages_.for_each([&](ReadyProblem& ready) { pin_files(ready, pinned); });
  hold_.close();
  store_.keep_within_bound();
  hold_ = store_.hold_entries();
  // The cache may still be too large, if the packages fill it or another command is using it.
  size_to_prune_at_ = std::max(options_.cache_bound, cache_size() + options_.cache_bound / 8);
}

}  // namespace arbitro::batch
