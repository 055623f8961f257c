#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <stop_token>

#include "grading/checker_protocol.hpp"
#include "languages/compiler.hpp"
#include "model/progress.hpp"
#include "scoring/groups.hpp"

namespace arbitro::grading {

/// A problem's own programs, compiled when first needed and called by their conventions.
/// Safe from any thread. One that does not compile is a PackageError; one that fails, a JudgeError.
class JuryPrograms {
 public:
  /// `library` has the folders of the headers that every problem may include. `of_results` is for
  /// what is made of a submission's results: pictures, and the grades of groups.
  JuryPrograms(const Problem& problem, languages::Compiler& compiler,
               const std::vector<Path>& library,
               engine::Caching of_results = engine::Caching::reuse);

  const Problem& problem() const { return problem_; }
  languages::Compiler& compiler() const { return compiler_; }
  engine::Engine& engine() const { return compiler_.engine(); }
  const std::vector<Path>& library() const { return library_; }
  bool caches_results() const { return of_results_ != engine::Caching::bypass; }

  const languages::Executable& executable(const Program& program);

  /// Compiles these side by side, and reports all that fail at once.
  void compile_all(std::vector<const Program*> programs, Progress& progress);

  /// Reads a program as a contestant's work. Throws UsageError.
  languages::Sources read_submission(const Program& submission) const;

  /// Reads one of the problem's own programs; a solution as if it were a submission.
  languages::Sources read(const Program& program) const;

  /// Why one of them cannot run here, if its language is unknown or not installed.
  std::optional<std::string> obstacle_to(const Program& program);

  /// Whether it is another judge's validator that cannot run here.
  bool passes_over(const Program& validator);
  std::vector<const Program*> usable_validators();

  /// Gives a generator's or a validator's action the files that it may read.
  void add_preparation_files(engine::Action& action);

  /// `purpose` names the input in an error.
  engine::File generate(const Test& test, std::string_view purpose);

  /// The first reason that a validator has against the input.
  std::optional<std::string> objection_to(const TestData& test,
                                          const std::vector<ValidatorCall>& calls);

  /// By the checker or the comparison, and not yet weighed. A checker that fails gives JE.
  CheckerResult check(const TestData& test, const engine::File& output, const WorkFiles& feedback,
                      engine::Caching caching, const std::stop_token& stop = {});

  scoring::GroupResult grade_group(const Group& group,
                                   const std::vector<scoring::GroupResult>& members);

 private:
  languages::SourceRequest request_for(const Program& program, bool as_submission) const;
  bool is_solution(const Program& program) const;
  languages::SourceRequest own_request(const Program& program) const;

  const Problem& problem_;
  languages::Compiler& compiler_;
  std::vector<Path> library_;
  engine::Caching of_results_;
  std::mutex mutex_;
  std::map<Path, languages::Executable> compiled_;
  std::map<Path, std::optional<std::string>> obstacles_;
  std::optional<WorkFiles> preparation_files_;
};

/// Stores files as they are.
WorkFiles store_files(engine::Store& store, const NamedFiles& files);

}  // namespace arbitro::grading
