#include <fmt/core.h>

#include "base/text/text.hpp"
#include "cli/locations.hpp"
#include "cli/problem_options.hpp"
#include "cli/site/commands.hpp"
#include "cli/site/contest_files.hpp"
#include "cli/site/grading_host.hpp"
#include "cli/site/oidc_options.hpp"
#include "cli/site/run_options.hpp"
#include "cli/site/start_up.hpp"
#include "formats/package.hpp"
#include "languages/lexicon_file.hpp"
#include "report/json/site.hpp"
#include "web/single_sign_on.hpp"
#include "web/site.hpp"
#include "worker/package_check.hpp"
#include "worker/publisher.hpp"
#include "worker/worker.hpp"

namespace arbitro::cli {
namespace {

constexpr std::uint16_t default_port = 8080;
constexpr std::chrono::seconds stop_grace_period(10);

bool is_loopback(const std::string& address) {
  return address.starts_with("127.") || address == "::1" || address == "localhost";
}

std::string address_of(const std::string& listen, const http::Server& server) {
  std::string host = contains(listen, ":") ? "[" + listen + "]" : listen;
  if (listen == "0.0.0.0" || listen == "::") host = "127.0.0.1";
  return fmt::format("{}://{}:{}/", server.uses_tls() ? "https" : "http", host, server.port());
}

/// Adds an option that names a file. An empty name, as from an unset variable, is an error.
void declare_file(OptionList& options, const std::string& name, std::optional<Path>& target,
                  const std::string& description) {
  options.parsed(name, "FILE", target, description, "a file's name", [](const std::string& text) {
    return text.empty() ? std::nullopt : std::optional<Path>(text);
  });
}

/// Adds an option that sets one of the LoginLimits, with `limit` as its default.
void declare_login_limit(OptionList& options, const std::string& name,
                         std::optional<std::uint64_t>& target, const std::string& what, int limit) {
  options.number(name, target, fmt::format("{} a minute; by default {}", what, limit), 1, 60'000);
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

/// Stores the contests of the files or, if there are none and this is the practice site, that one.
void store_files(const Context& context, const worker::Workshop& workshop, db::Database& database,
                 std::vector<contest::Contest> files) {
  const bool is_practice = files.empty() && is_practice_site(database);
  if (is_practice)
    files.push_back(contest::practice_contest(formats::bundled_problems(bundle_folder())));
  for (contest::Contest& file : files) {
    const service::FileUpdate update(database, std::move(file), is_practice);
    if (!is_practice) warn_of_effects(update);
    store_contest(context, workshop, database, update);
  }
  if (service::awaits_first_file(database))
    log_warning(
        "this site's earlier contest is not served until you name its file, without a 'slug'");
}

class ServeCommand final : public Command {
 public:
  std::string example() const override {
    return "arbitro serve\n  arbitro serve contest.yaml --listen 0.0.0.0";
  }

  void declare(OptionList& options) override {
    options.list("CONTEST", "", files_, "Contest files to store or update; by default none");
    site_.declare(options);
    declare_link_root(options, link_root_);
    options.text("--listen", "ADDRESS", listen_, "By default 127.0.0.1, for this machine alone");
    options.number("--port", port_, "By default 8080; 0 for any free one", 0, 65535);
    options.number("--workers", workers_, "Submissions to grade at once; 0 for none", 0, 256);
    options.flag("--behind-proxy", behind_proxy_, "Trust X-Forwarded-For and X-Forwarded-Proto");
    declare_file(options, "--tls-certificate", tls_certificate_, "Serve HTTPS with this PEM file");
    declare_file(options, "--tls-key", tls_key_, "The certificate's private key, in PEM form");
    const web::LoginLimits usual;
    declare_login_limit(options, "--name-limit", name_limit_, "Failed logins for a name",
                        usual.failures_per_name);
    declare_login_limit(options, "--address-limit", address_limit_, "Failed logins from an address",
                        usual.failures_per_address);
    declare_login_limit(options, "--register-limit", register_limit_,
                        "New accounts from an address", usual.registrations_per_address);
    options.parsed("--min-free-space", "SIZE", min_free_space_,
                   "With less on the data disk, /healthz fails; by default 4MiB",
                   "a size such as 500MiB", parse_bytes);
    runs_.declare(options);
    oidc_.declare(options);
  }

  ExitStatus run(const Context& context) const override {
    runs_.check();
    const SiteLocation location = site_.location(files_.empty() ? "" : files_[0]);
    std::vector<contest::Contest> files = read_contest_files(files_, location, link_root_);
    web::SiteSetup setup;
    setup.katex = katex_folder();
    setup.codemirror = codemirror_folder();
    setup.behind_proxy = behind_proxy_;
    setup.login_limits = login_limits();

    setup.data_disk.folder = location.folder;
    if (min_free_space_) setup.data_disk.min_free_space = *min_free_space_;
    http::Server server(server_options());
    // With TLS, the browser itself checks that the host's name is the site's.
    setup.only_local = is_loopback(listen_) && !behind_proxy_ && !server.uses_tls();
    setup.single_sign_on = oidc_.single_sign_on(
        is_loopback(listen_) && !behind_proxy_ ? address_of(listen_, server) : "");
    make_site_folder(location);
    GradingHost host(context, location, workers_);
    const worker::Workshop& workshop = host.workshop();
    setup.languages = known_languages(workshop);
    setup.runs = runs_.setup(workshop.compiler);
    setup.lexicons = languages::read_lexicons(language_files(), workshop.compiler.table());
    for (contest::Contest& file : files) resolve_languages(workshop, file);
    db::Database database(location.url, db::Database::IfAbsent::create);
    store_files(context, workshop, database, std::move(files));
    const std::vector<contest::Contest> contests = db::all_contests(database);
    prepare_languages(workshop, database, contests, setup.languages);
    engine::Store& store = workshop.compiler.engine().store();
    store.allow_pruning();
    setup.check = [&](const Path& package) { return worker::check_package(workshop, package); };
    setup.publish = [&](const contest::ContestProblem& problem, contest::Id actor) {
      Progress silent;
      worker::publish(workshop, database, problem, silent, actor);
      store.keep_within_bound();
    };

    const std::future<void> stop = context.interruption.expect_stop();
    const std::optional<contest::NewUser> admin = create_first_admin(database);
    std::optional<worker::Worker> worker;
    if (host.slots() > 0) worker.emplace(workshop, database, host.slots());
    web::Site site(setup, database, server);
    {
      const RunningServer running(server, site);
      print_start_up_message(context, contests.size() == 1 ? contests[0].title : "The site",
                             address_of(listen_, server), database.description(),
                             worker ? host.description() : "left to other workers", admin);
      if (setup.single_sign_on && !context.options.json)
        context.console.print(
            fmt::format("Redirect URI for the OpenID provider: {}\n",
                        setup.single_sign_on->provider.registration().redirect_uri));
      stop.wait();
      log_stopping();
    }
    if (worker) worker->stop(stop_grace_period);
    return ExitStatus::success;
  }

 private:
  http::ServerOptions server_options() const {
    http::ServerOptions options{listen_, static_cast<std::uint16_t>(port_.value_or(default_port)),
                                behind_proxy_};
    if (tls_certificate_.has_value() != tls_key_.has_value())
      throw UsageError("--tls-certificate and --tls-key must be given together");
    if (tls_key_) options.tls = http::read_tls_identity(*tls_certificate_, *tls_key_);
    return options;
  }

  web::LoginLimits login_limits() const {
    const web::LoginLimits usual;
    return {static_cast<int>(name_limit_.value_or(usual.failures_per_name)),
            static_cast<int>(address_limit_.value_or(usual.failures_per_address)),
            static_cast<int>(register_limit_.value_or(usual.registrations_per_address))};
  }

  std::vector<std::string> files_;
  DatabaseOptions site_;
  std::optional<Path> link_root_;
  std::string listen_ = "127.0.0.1";
  std::optional<std::uint64_t> port_;
  std::optional<std::uint64_t> workers_;
  bool behind_proxy_ = false;
  std::optional<Path> tls_certificate_;
  std::optional<Path> tls_key_;
  std::optional<std::uint64_t> name_limit_;
  std::optional<std::uint64_t> address_limit_;
  std::optional<std::uint64_t> register_limit_;
  std::optional<Bytes> min_free_space_;
  RunOptions runs_;
  OidcOptions oidc_;
};

}  // namespace

std::unique_ptr<Command> serve_command() { return std::make_unique<ServeCommand>(); }

}  // namespace arbitro::cli
