#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/grading_host.hpp"
#include "report/site_json.hpp"
#include "worker/worker.hpp"

namespace arbitro {

ExitStatus worker_command(Context& context) {
  constexpr std::chrono::seconds patience(60);
  const SitePlace place = site_place(context.options);
  Database database(place.url, Database::IfAbsent::refuse);
  GradingHost host(context, place);
  const std::vector<std::string> languages = installed_languages(host.workshop().compiler);
  const std::future<void> stop = context.interruption.expect_stop();
  Worker worker(host.workshop(), database, host.slots());
  context.console.print(
      context.options.json
          ? to_json(NamedTexts{{"database", database.description()}}, "languages", languages)
          : fmt::format("Database: {}\nGrading: {}\nLanguages: {}\n",
                        context.console.palette().paint(database.description()), host.description(),
                        join(languages, " ")));
  stop.wait();
  log_stopping();
  worker.stop(patience);
  return ExitStatus::success;
}

}  // namespace arbitro
