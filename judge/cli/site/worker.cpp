#include "worker/worker.hpp"

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "cli/site/commands.hpp"
#include "cli/site/grading_host.hpp"
#include "report/json/site.hpp"

namespace arbitro::cli {

namespace {

class WorkerCommand final : public Command {
 public:
  std::string example() const override {
    return "arbitro worker --db postgresql://arbitro@db.example/contest";
  }

  void declare(OptionList& options) override {
    site_.declare(options);
    options.number("--workers", workers_, "Submissions to grade at once", 1, 256);
  }

  ExitStatus run(const Context& context) const override {
    constexpr std::chrono::seconds grace_period(60);
    const SiteLocation location = site_.location();
    db::Database database(location.url, db::Database::IfAbsent::refuse);
    GradingHost host(context, location, workers_);
    const std::vector<std::string> languages =
        worker::installed_languages(host.workshop().compiler);
    const std::future<void> stop = context.interruption.expect_stop();
    worker::Worker worker(host.workshop(), database, host.slots());
    context.console.print(
        context.options.json
            ? report::to_json(report::NamedTexts{{"database", database.description()}}, "languages",
                              languages)
            : fmt::format("Database: {}\nGrading: {}\nLanguages: {}\n",
                          context.console.palette().paint(database.description()),
                          host.description(), join(languages, " ")));
    stop.wait();
    log_stopping();
    worker.stop(grace_period);
    return ExitStatus::success;
  }

 private:
  DatabaseOptions site_;
  std::optional<std::uint64_t> workers_;
};

}  // namespace

std::unique_ptr<Command> worker_command() { return std::make_unique<WorkerCommand>(); }

}  // namespace arbitro::cli
