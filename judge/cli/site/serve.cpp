#include <fmt/core.h>

#include "base/text/text.hpp"
#include "cli/locations.hpp"
#include "cli/problem_options.hpp"
#include "cli/site/commands.hpp"
#include "cli/site/grading_host.hpp"
#include "cli/site/start_up.hpp"
#include "contest/contest_file.hpp"
#include "formats/package.hpp"
#include "report/json/site.hpp"
#include "web/site.hpp"
#include "worker/publisher.hpp"
#include "worker/worker.hpp"

namespace arbitro::cli {
namespace {

constexpr std::uint16_t default_port = 8080;
constexpr std::chrono::seconds stop_grace_period(10);

bool is_loopback(const std::string& address) {
  return address.starts_with("127.") || address == "::1" || address == "localhost";
}

std::string address_of(const std::string& listen, std::uint16_t port) {
  if (listen == "0.0.0.0" || listen == "::") return fmt::format("http://127.0.0.1:{}/", port);
  return fmt::format("http://{}:{}/", contains(listen, ":") ? "[" + listen + "]" : listen, port);
}

/// Starts the HTTP server on construction, and stops it on destruction.
class RunningServer {
 public:
  RunningServer(http::Server& server, web::Site& site) : server_(server) { server.start(site); }
  RunningServer(const RunningServer&) = delete;
  RunningServer& operator=(const RunningServer&) = delete;
  ~RunningServer() { server_.stop(); }

 private:
  http::Server& server_;
};

void print_start_up_message(const Context& context, const std::string& title,
                            const std::string& address, const std::string& database,
                            const std::string& grading,
                            const std::optional<contest::NewUser>& admin) {
  if (context.options.json) {
    report::NamedTexts fields{{"url", address}, {"database", database}};
    if (admin) fields.insert(fields.end(), {{"user", admin->name}, {"password", admin->password}});
    context.console.print(report::to_json(fields));
    return;
  }
  const report::Palette& palette = context.console.palette();
  std::string text = fmt::format("{} is at {}\n", palette.paint(title),
                                 palette.paint(address, report::TextStyle::strong));
  if (admin)
    text += fmt::format("Log in as {} with the password {}\n", admin->name,
                        palette.paint(admin->password, report::TextStyle::strong));
  context.console.print(
      text + fmt::format("Database: {}\nGrading: {}\n", palette.paint(database), grading));
}

class ServeCommand final : public Command {
 public:
  std::string example() const override {
    return "arbitro serve\n  arbitro serve contest.yaml --listen 0.0.0.0";
  }

  void declare(OptionList& options) override {
    options.argument("CONTEST", contest_, "A contest.yaml; by default the bundled problems");
    site_.declare(options);
    declare_link_root(options, link_root_);
    options.text("--listen", "ADDRESS", listen_, "By default 127.0.0.1, for this machine alone");
    options.number("--port", port_, "By default 8080; 0 for any free one", 0, 65535);
    options.number("--workers", workers_, "Submissions to grade at once; 0 for none", 0, 256);
    options.flag("--behind-proxy", behind_proxy_, "Trust X-Forwarded-For and X-Forwarded-Proto");
  }

  ExitStatus run(const Context& context) const override {
    const std::vector<std::string> bundled = formats::bundled_problems(bundle_folder());
    web::SiteSetup setup{.contest = contest_.empty() ? contest::practice_contest(bundled)
                                                     : contest::read_contest(contest_, bundled)};
    for (contest::ContestProblem& problem : setup.contest.problems) problem.link_root = link_root_;
    setup.katex = katex_folder();
    setup.behind_proxy = behind_proxy_;
    setup.only_local = is_loopback(listen_) && !behind_proxy_;

    const SiteLocation location = site_.location(contest_);
    http::Server server(
        {listen_, static_cast<std::uint16_t>(port_.value_or(default_port)), behind_proxy_});
    make_site_folder(location);
    GradingHost host(context, location, workers_);
    const worker::Workshop& workshop = host.workshop();
    setup.languages = resolve_languages(workshop, setup.contest);
    db::Database database(location.url, db::Database::IfAbsent::create);
    apply_stored_settings(database, setup.contest, contest_.empty());
    load_problems(context, workshop, database, setup.contest);
    engine::Store& store = workshop.compiler.engine().store();
    store.allow_pruning();
    setup.reload = [&](const contest::ContestProblem& problem) {
      Progress silent;
      worker::publish(workshop, database, problem, silent);
      store.keep_within_bound();
    };

    const std::future<void> stop = context.interruption.expect_stop();
    const std::optional<contest::NewUser> admin = create_first_admin(database);
    std::optional<worker::Worker> worker;
    if (host.slots() > 0) worker.emplace(workshop, database, host.slots());
    web::Site site(setup, database, server);
    {
      const RunningServer running(server, site);
      print_start_up_message(context, setup.contest.title, address_of(listen_, server.port()),
                             database.description(),
                             worker ? host.description() : "left to other workers", admin);
      stop.wait();
      log_stopping();
    }
    if (worker) worker->stop(stop_grace_period);
    return ExitStatus::success;
  }

 private:
  std::string contest_;
  DatabaseOptions site_;
  std::optional<Path> link_root_;
  std::string listen_ = "127.0.0.1";
  std::optional<std::uint64_t> port_;
  std::optional<std::uint64_t> workers_;
  bool behind_proxy_ = false;
};

}  // namespace

std::unique_ptr<Command> serve_command() { return std::make_unique<ServeCommand>(); }

}  // namespace arbitro::cli
