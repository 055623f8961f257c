#include "exporting/export.hpp"

#include "cli/grading_environment.hpp"
#include "cli/locations.hpp"
#include "cli/problem_options.hpp"
#include "cli/tools/commands.hpp"

namespace arbitro::cli {
namespace {

std::optional<exporting::Target> target_named(const std::string& name) {
  using enum exporting::Target;
  const std::map<std::string, exporting::Target> targets{
      {"kattis", kattis}, {"domjudge", domjudge}, {"cms", cms}, {"arbitro", arbitro}};
  return targets.contains(name) ? std::optional(targets.at(name)) : std::nullopt;
}

class ExportCommand final : public Command {
 public:
  std::string example() const override { return "arbitro export castle --to cms --out castle.zip"; }

  void declare(OptionList& options) override {
    problem_.declare(options);
    options
        .parsed("--to", "FORMAT", target_, "kattis, domjudge, cms or arbitro",
                "kattis, domjudge, cms or arbitro",
                [](const std::string& name) {
                  return target_named(name) ? std::optional(name) : std::nullopt;
                })
        .require();
    options.text("-o,--out", "PATH", path_, "A new folder, or a new zip if it ends in .zip")
        .require();
    options.flag("--pass-fail", pass_fail_,
                 "Give 100 points if every test is right, and otherwise 0");
    options.flag("--lossy", lossy_, "Only warn about differences that could change a score");
  }

  ExitStatus run(const Context& context) const override {
    Problem problem = problem_.open(context);
    std::vector<Path> sources = problem.folders;
    sources.push_back(problem.manifest.parent_path());
    exporting::Staging staging(path_, sources);
    const Interruption::CleanUp on_interruption(context.interruption, [&] { staging.discard(); });
    GradingEnvironment environment(context);
    problem = environment.with_listed_cases(std::move(problem));
    grading::JuryPrograms jury = environment.jury_for(problem);
    const std::string target = target_.value_or("");
    ExportedPackage result =
        exporting::export_problem(jury,
                                  {target_named(target).value_or(exporting::Target::arbitro),
                                   pass_fail_, lossy_, bundle_folder(), katex_folder()},
                                  staging, context.console.progress());
    result.target = target;
    result.path = path_;
    context.console.warn(result.warnings);
    context.console.present(result);
    return ExitStatus::success;
  }

 private:
  ProblemOptions problem_;
  std::optional<std::string> target_;
  std::string path_;
  bool pass_fail_ = false;
  bool lossy_ = false;
};

}  // namespace

std::unique_ptr<Command> export_command() { return std::make_unique<ExportCommand>(); }

}  // namespace arbitro::cli
