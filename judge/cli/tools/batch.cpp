#include <unistd.h>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "cli/problem_options.hpp"
#include "cli/tools/batch_run.hpp"
#include "cli/tools/commands.hpp"

namespace arbitro::cli {
namespace {

/// Opens the jobs. Unlike other inputs, they may come from a named pipe.
Descriptor open_jobs(const std::string& name) {
  if (is_stdin(name)) return duplicate_of(STDIN_FILENO);
  std::error_code ignored;
  return std::filesystem::is_fifo(name, ignored) ? open_file(name, O_RDONLY)
                                                 : open_regular_file(name);
}

class BatchCommand final : public Command {
 public:
  std::string example() const override {
    return "arbitro batch jobs.jsonl --out results.jsonl --resume";
  }

  void declare(OptionList& options) override {
    options.argument("FILE", jobs_, "The jobs, one JSON object on each line; by default stdin");
    options.text("-o,--out", "FILE", out_, "Write the results here, and not to stdout");
    options.flag("--resume", resumes_, "Skip the jobs that already have a result in --out");
    declare_all_tests(options, batch_.all_tests);
    declare_link_root(options, batch_.link_root);
  }

  ExitStatus run(const Context& context) const override {
    if (resumes_ && out_.empty())
      throw UsageError("--resume needs --out FILE, the file with the earlier results");
    const Descriptor jobs = open_jobs(jobs_);
    if (std::error_code ignored;
        std::filesystem::equivalent(path_of_descriptor(jobs.get()), out_, ignored))
      throw UsageError("--out names the file of the jobs; give another");
    GradingEnvironment environment(context);
    std::optional<batch::ResultFile> results;
    if (!out_.empty()) results.emplace(out_, resumes_, environment.engine().store());
    BatchRun batch_run(context, environment, batch_, jobs.get(), results ? &*results : nullptr);
    const ExitStatus status = batch_run.run();
    if (results) present_totals(context, batch_run.totals());
    return status;
  }

 private:
  void present_totals(const Context& context, const batch::Totals& totals) const {
    if (totals.stale > 0) {
      log_warning(
          fmt::format("{} still has {} whose job or package has changed or is gone; to have "
                      "only current results, grade into a new file",
                      out_, counted(totals.stale, "earlier result")));
    }
    context.console.print(context.options.json ? batch::to_json(totals) : batch::to_text(totals));
  }

  std::string jobs_ = "-";
  std::string out_;
  bool resumes_ = false;
  BatchOptions batch_;
};

}  // namespace

std::unique_ptr<Command> batch_command() { return std::make_unique<BatchCommand>(); }

}  // namespace arbitro::cli
