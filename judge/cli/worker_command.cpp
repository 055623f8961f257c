#include <fmt/core.h>

#include "base/text/text.hpp"
#include "cli/commands.hpp"
#include "cli/grading_host.hpp"
#include "report/json/site.hpp"
#include "worker/worker.hpp"

namespace arbitro::cli {

ExitStatus worker_command(Context& context) {
  constexpr std::chrono::seconds patience(60);
  const SitePlace place = site_place(context.options);
  db::Database database(place.url, db::Database::IfAbsent::refuse);
  GradingHost host(context, place);
  const std::vector<std::string> languages = worker::installed_languages(host.workshop().compiler);
  const std::future<void> stop = context.interruption.expect_stop();
  worker::Worker worker(host.workshop(), database, host.slots());
  context.console.print(
      context.options.json
          ? report::to_json(report::NamedTexts{{"database", database.description()}}, "languages",
                            languages)
          : fmt::format("Database: {}\nGrading: {}\nLanguages: {}\n",
                        context.console.palette().paint(database.description()), host.description(),
                        join(languages, " ")));
  stop.wait();
  log_stopping();
  worker.stop(patience);
  return ExitStatus::success;
}

}  // namespace arbitro::cli
