#include "worker/examination.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/archive/unpacker.hpp"
#include "base/text/encoding.hpp"
#include "grading/attempt_folder.hpp"
#include "grading/grader.hpp"
#include "grading/outputs.hpp"
#include "worker/showcase.hpp"

namespace arbitro::worker {
namespace {

/// The number of extra entries allowed in a submitted zip, for folders and the metadata that macOS
/// adds. A zip with more entries than its limit is refused.
constexpr std::size_t spare_entries = 1000;
constexpr ArchiveLimits source_limits{spare_entries, languages::max_submission_size,
                                      languages::max_submission_size};

/// Returns the limits for unpacking a zip of outputs. They are generous, so that an output over the
/// problem's own limit fails only its test and not the whole submission.
ArchiveLimits output_limits(const Problem& problem) {
  return {4 * problem.tests.size() + spare_entries, gibibyte, gibibyte};
}

class Examination {
 public:
  Examination(ReadyRevision& revision, const std::string& language,
              const std::vector<contest::SubmittedFile>& files, const SandboxShare::Job& share,
              const std::stop_token& stop)
      : revision_(revision),
        jury_(revision.jury),
        language_(language),
        files_(files),
        share_(share),
        stop_(stop),
        title_(files.empty() ? "" : printable(files[0].name)),
        attempt_folder_(jury_.engine().store()),
        unpacked_(jury_.engine().store()),
        showcase_(jury_, revision.tests) {}

  contest::Result run() {
    result_.revision = revision_.number;
    if (revision_.problem.type == TaskType::output_only) {
      if (const auto outputs = unless_mistaken(&Examination::read_outputs)) grade_handed(*outputs);
    } else if (const auto sources = unless_mistaken(&Examination::read_sources)) {
      grade_program(*sources);
    }
    result_.report.problem = contest::problem_slug_of(revision_.slug);
    return std::move(result_);
  }

 private:
  /// Calls `read` to load the submitted files. If that throws UsageError, records a compile error
  /// and returns nullopt. This is the only place where a UsageError is blamed on the contestant.
  template <typename Value>
  std::optional<Value> unless_mistaken(Value (Examination::*read)() const) {
    try {
      return (this->*read)();
    } catch (const languages::UnreadableAddition& error) {
      throw HostFault(error.what());
    } catch (const UsageError& error) {
      Report& report = result_.report = grading::blank_report(jury_, revision_.tests, title_);
      report.language = language_;
      report.compile = {false, printable(error.what())};
      grading::score_report(jury_, false, report);
      return std::nullopt;
    }
  }

  /// Writes the submitted files to disk and returns their paths. If the submission is a single zip,
  /// unpacks it and returns the folder with its contents instead.
  std::vector<Path> lay_out(const ArchiveLimits& limits) const {
    if (files_.empty()) throw UsageError("no file was handed in");
    std::vector<Path> paths;
    paths.reserve(files_.size());
    for (const contest::SubmittedFile& file : files_)
      paths.push_back(attempt_folder_.add(file.name, file.bytes));
    if (paths.size() > 1 || !is_zip(paths[0])) return paths;
    Path folder = unpacked_.path() / paths[0].filename();
    unpack_zip(paths[0], folder, limits);
    while (const auto inner = sole_subfolder(folder)) folder = *inner;
    return {folder};
  }

  languages::Sources read_sources() const {
    Program program;
    program.files = lay_out(source_limits);
    program.language = language_;
    return jury_.read_submission(program);
  }

  grading::OutputFiles read_outputs() const {
    const Problem& problem = revision_.problem;
    grading::OutputFiles outputs = grading::match_outputs(problem, lay_out(output_limits(problem)));
    if (std::ranges::all_of(outputs.of_test, &Path::empty)) {
      throw UsageError(fmt::format(
          "none of the files is the output of a test; name each after its input, such as {}.out",
          Path(problem.tests[0].name).filename().string()));
    }
    return outputs;
  }

  void grade_program(const languages::Sources& sources) {
    const languages::Compilation compilation =
        jury_.compile_submission(sources, engine::Caching::bypass, stop_);
    grading::GradeOptions options;
    options.time_for_ranking = true;
    options.observer = std::bind_front(&Showcase::observe, &showcase_);
    options.stop = stop_;
    options.run_test = std::bind_front(&SandboxShare::Job::run, &share_);
    result_.report =
        grading::grade(jury_, revision_.tests, {.title = title_}, compilation, options, silent_);
    if (compilation.executable) showcase_.add_previews(result_, stop_);
  }

  void grade_handed(const grading::OutputFiles& outputs) {
    result_.report =
        grading::grade_outputs(jury_, revision_.tests, title_, outputs, false, silent_, stop_);
    showcase_.show_outputs(result_, outputs.of_test, stop_);
  }

  ReadyRevision& revision_;
  grading::JuryPrograms& jury_;
  const std::string& language_;
  const std::vector<contest::SubmittedFile>& files_;
  const SandboxShare::Job& share_;
  const std::stop_token& stop_;
  std::string title_;
  grading::AttemptFolder attempt_folder_;
  grading::AttemptFolder unpacked_;
  Showcase showcase_;
  Progress silent_;
  contest::Result result_;
};

}  // namespace

contest::Result examine(ReadyRevision& revision, const std::string& language,
                        const std::vector<contest::SubmittedFile>& files,
                        const SandboxShare::Job& share, const std::stop_token& stop) {
  // A damaged file can look like the contestant's mistake, or the problem's. So whatever the
  // outcome, it counts only if every file of the revision is still intact.
  contest::Result result;
  try {
    result = Examination(revision, language, files, share, stop).run();
  } catch (const std::exception&) {
    revision.files.require_intact();
    throw;
  }
  revision.files.require_intact();
  return result;
}

}  // namespace arbitro::worker
