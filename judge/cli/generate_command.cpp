#include "cli/commands.hpp"
#include "cli/judge.hpp"
#include "formats/native/checksums.hpp"
#include "report/text/problem.hpp"

namespace arbitro::cli {
namespace {

void write_tests(const Problem& problem, const grading::TestSet& set, const Path& folder) {
  for (std::size_t i = 0; i < set.tests.size(); ++i) {
    const std::string& name = problem.tests[i].name;
    make_folder((folder / name).parent_path());
    replace_file(folder / (name + ".in"), set.tests[i].input.open()->get());
    replace_file(folder / (name + ".ans"), set.tests[i].answer.open()->get());
  }
}

}  // namespace

ExitStatus generate_command(Context& context) {
  const Options& options = context.options;
  if (options.update_checksums && !options.subtasks.empty()) {
    throw UsageError("--update-checksums records all tests, so it does not go with --subtask");
  }
  Problem problem = context.open_selection();
  problem.limits.derivation.reset();  // Measuring the solutions takes long, and changes no test.
  if (options.update_checksums) {
    context.require_own_folder(problem, "--update-checksums");
    problem.checksums.digests.reset();
  }
  if (!options.folder.empty()) make_folder(options.folder);
  Judge judge(context);
  grading::JuryPrograms jury = judge.jury_for(problem);
  const grading::TestSet set = judge.tests_of(jury);
  if (const auto invalid = grading::invalid_stored_tests(jury, set, context.console.progress());
      !invalid.empty())
    throw grading::InvalidTests(invalid);

  GeneratedTests generated{problem.name, set.revision, options.folder};
  std::vector<std::pair<std::string, Digest>> checksums;
  for (std::size_t i = 0; i < set.tests.size(); ++i) {
    const grading::TestData& data = set.tests[i];
    const std::string& name = problem.tests[i].name;
    generated.tests.push_back(
        {name, grading::input_digest(data), data.input.size(), data.answer.size()});
    if (problem.tests[i].generator) checksums.emplace_back(name, grading::input_digest(data));
  }
  if (!options.folder.empty()) write_tests(problem, set, options.folder);
  if (options.update_checksums) formats::write_checksums(problem.checksums.file, checksums);
  context.console.present(generated);
  return ExitStatus::success;
}

}  // namespace arbitro::cli
