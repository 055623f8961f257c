#include <fmt/core.h>

#include "base/text/text.hpp"
#include "cli/commands.hpp"
#include "cli/grading_host.hpp"
#include "cli/locations.hpp"
#include "cli/site_opening.hpp"
#include "contest/contest_file.hpp"
#include "formats/package.hpp"
#include "report/json/site.hpp"
#include "web/site.hpp"
#include "worker/publisher.hpp"
#include "worker/worker.hpp"

namespace arbitro::cli {
namespace {

constexpr std::uint16_t usual_port = 8080;
constexpr std::chrono::seconds patience(10);

bool is_loopback(const std::string& address) {
  return address.starts_with("127.") || address == "::1" || address == "localhost";
}

std::string address_of(const std::string& listen, std::uint16_t port) {
  if (listen == "0.0.0.0" || listen == "::") return fmt::format("http://127.0.0.1:{}/", port);
  return fmt::format("http://{}:{}/", contains(listen, ":") ? "[" + listen + "]" : listen, port);
}

/// The server answers for as long as this lives.
class Serving {
 public:
  Serving(http::Server& server, web::Site& site) : server_(server) { server.start(site); }
  Serving(const Serving&) = delete;
  Serving& operator=(const Serving&) = delete;
  ~Serving() { server_.stop(); }

 private:
  http::Server& server_;
};

void greet(const Context& context, const std::string& title, const std::string& address,
           const std::string& database, const std::string& grading,
           const std::optional<contest::NewUser>& admin) {
  if (context.options.json) {
    report::NamedTexts fields{{"url", address}, {"database", database}};
    if (admin) fields.insert(fields.end(), {{"user", admin->name}, {"password", admin->password}});
    context.console.print(report::to_json(fields));
    return;
  }
  const report::Palette& palette = context.console.palette();
  std::string text = fmt::format("{} is at {}\n", palette.paint(title),
                                 palette.paint(address, report::Tone::strong));
  if (admin)
    text += fmt::format("Log in as {} with the password {}\n", admin->name,
                        palette.paint(admin->password, report::Tone::strong));
  context.console.print(
      text + fmt::format("Database: {}\nGrading: {}\n", palette.paint(database), grading));
}

}  // namespace

ExitStatus serve_command(Context& context) {
  const Options& options = context.options;
  const std::vector<std::string> bundled = formats::bundled_problems(bundle_folder());
  web::SiteSetup setup{.contest = options.contest.empty()
                                      ? contest::practice_contest(bundled)
                                      : contest::read_contest(options.contest, bundled)};
  setup.katex = katex_folder();
  setup.behind_proxy = options.behind_proxy;
  setup.only_local = is_loopback(options.listen) && !options.behind_proxy;

  const SitePlace place = site_place(options);
  http::Server server({options.listen,
                       static_cast<std::uint16_t>(options.port.value_or(usual_port)),
                       options.behind_proxy});
  prepare(place);
  GradingHost host(context, place);
  const worker::Workshop& workshop = host.workshop();
  setup.languages = settle_languages(workshop, setup.contest);
  db::Database database(place.url, db::Database::IfAbsent::create);
  reconcile(database, setup.contest, options.contest.empty());
  load_problems(context, workshop, database, setup.contest);
  setup.reload = [&](const contest::ContestProblem& problem) {
    Progress silent;
    worker::publish(workshop, database, problem, silent);
  };

  const std::future<void> stop = context.interruption.expect_stop();
  const std::optional<contest::NewUser> admin = first_admin(database);
  std::optional<worker::Worker> worker;
  if (host.slots() > 0) worker.emplace(workshop, database, host.slots());
  web::Site site(setup, database, server);
  {
    const Serving serving(server, site);
    greet(context, setup.contest.title, address_of(options.listen, server.port()),
          database.description(), worker ? host.description() : "left to other workers", admin);
    stop.wait();
    log_stopping();
  }
  if (worker) worker->stop(patience);
  return ExitStatus::success;
}

}  // namespace arbitro::cli
