#include "cli/command_line.hpp"

#include <iostream>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/errors.hpp"
#include "base/text/text.hpp"
#include "cli/commands.hpp"
#include "cli/option_kinds.hpp"

namespace arbitro::cli {
namespace {

using namespace option;

class Grammar {
 public:
  explicit Grammar(Options& options) : options_(options) {
    app_.set_version_flag("--version", "arbitro " ARBITRO_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer(
        "Example:\n  arbitro grade castle my_solution.cpp\n\n"
        "Exit status: 0 all is well, 1 the answer is no, 2 bad usage or package, 3 judge or host "
        "fault");
    add_common(app_);
    add_grading_commands();
    add_teacher_commands();
    add_setter_commands();
    add_test_strength_commands();
    add_site_commands();
    add_host_commands();
  }

  CLI::App& app() { return app_; }
  const std::vector<std::string>& command_names() const { return command_names_; }

 private:
  void add_grading_commands() {
    command("list", list_command, "List the bundled problems", "arbitro list");
    problem(command("show", show_command, "Show a problem's limits, subtasks and files",
                    "arbitro show castle"));

    CLI::App& grade = command("grade", grade_command, "Compile, run, check and score a submission",
                              "arbitro grade castle my_solution.cpp");
    problem(grade);
    submission(grade);
    selection(grade);
    report_files(grade);
    text(grade, "--transcript", options_.transcript,
         "Write what was said on each test to <test>.txt here", "DIR");

    CLI::App& run = command("run", run_command, "Run a submission on your own input",
                            "arbitro run castle my_solution.cpp --input my_castle.txt");
    problem(run);
    submission(run);
    text(run, "-i,--input", options_.input, "The input; - for stdin", "INPUT")->required();
    text(run, "--transcript", options_.transcript,
         "Write what was said in each direction here; - for stdout", "FILE");

    CLI::App& check = command("check", check_command, "Judge one output, or score a folder of them",
                              "arbitro check castle my_castle.txt my_output.txt\n"
                              "  arbitro check castle --outputs my_outputs/");
    problem(check);
    text(check, "INPUT", options_.input, "The input", "");
    text(check, "OUTPUT", options_.output, "The output to judge", "");
    text(check, "ANSWER", options_.answer, "A right answer; by default the model solution's", "");
    text(check, "--outputs", options_.folder, "A folder or a zip with <test>.out for each test",
         "DIR");
    selection(check);
  }

  void add_teacher_commands() {
    CLI::App& book = command("gradebook", gradebook_command,
                             "Grade a class's files, and write the grades and feedback",
                             "arbitro gradebook castle park --from homework.zip --out grades/");
    problems(book);
    text(book, "--from", options_.from, "The students' files, or a download from Moodle or Canvas",
         "DIR_OR_ZIP")
        ->required();
    text(book, "-o,--out", options_.folder, "Where the grades and the pages go", "DIR")->required();
    text(book, "--roster", options_.roster, "The class list; whoever handed in nothing gets 0",
         "CSV");
    text(book, "--pattern", options_.pattern,
         "For other layouts, such as '{problem}/{student}-*.*'", "PATTERN");
    text(book, "--attempts", options_.attempts,
         "What counts: best (the default), last or best-per-subtask", "RULE");
    all_tests(book);
    limits(book);
    fresh(book);

    CLI::App& draw = command("draw", draw_command, "Draw an input, and an output on it, as SVG",
                             "arbitro draw castle my_castle.txt my_output.txt > castle.svg");
    problem(draw);
    text(draw, "INPUT", options_.input, "The input; - for stdin", "")->required();
    text(draw, "OUTPUT", options_.output, "An output, right or wrong", "");
    text(draw, "-o,--out", options_.picture, "Write it here, not to stdout", "FILE");
  }

  void add_test_strength_commands() {
    CLI::App& stress =
        command("stress", stress_command, "Find a small input on which a submission fails",
                "arbitro stress castle my_solution.cpp");
    problem(stress);
    submission(stress);
    whole_number(stress, "--count", options_.count, "Try at most so many inputs");
    parsed(stress, "--duration", options_.duration, "Search for at most so long", "TIME",
           "a time from 1ms to an hour, such as 30s", parse_duration);
    whole_number(stress, "--seed", options_.seed, "The same seed gives the same inputs");
    text(stress, "--recipe", options_.recipe, "In place of the manifest's stress recipe",
         "COMMAND");
    stress.add_flag("--save", options_.save, "Add the failing input to the problem as a test");
    subtasks(stress, "Only inputs that satisfy this subtask");

    CLI::App& calibrate =
        command("calibrate", calibrate_command, "Measure the solutions, and propose a time limit",
                "arbitro calibrate castle");
    problem(calibrate);
  }

  void add_setter_commands() {
    CLI::App& create = command("new", new_command, "Make a problem to start from",
                               "arbitro new my-problem --type interactive");
    text(create, "NAME", options_.folder, "The folder to make", "")->required();
    text(create, "--type", options_.type,
         "batch (the default), grader, output-only, interactive, communication or multi-pass",
         "TYPE");
    CLI::App& validate = command("validate", validate_command,
                                 "Say whether an input is legal, and for which subtasks",
                                 "arbitro validate castle my_castle.txt");
    problem(validate);
    text(validate, "INPUT", options_.input, "The input; - for stdin", "")->required();
    subtasks(validate, "It must also satisfy this subtask");

    CLI::App& generate = command("generate", generate_command, "Build and validate all tests",
                                 "arbitro generate castle --out castle-tests/");
    problem(generate);
    text(generate, "-o,--out", options_.folder, "Write <test>.in and <test>.ans here", "DIR");
    generate.add_flag("--update-checksums", options_.update_checksums,
                      "Record the generated inputs in the problem's checksums.txt");
    subtasks(generate, "Only this subtask's tests");
    fresh(generate);

    CLI::App& verify = command("verify", verify_command,
                               "Check a package, and that its solutions get what it says",
                               "arbitro verify castle park board2tok");
    problems(verify);
    all_tests(verify);
    limits(verify);
    report_files(verify);
    fresh(verify);
  }

  void add_site_commands() {
    CLI::App& serve = command("serve", serve_command, "Run a contest, or a practice site",
                              "arbitro serve\n  arbitro serve contest.yaml --listen 0.0.0.0");
    text(serve, "CONTEST", options_.contest, "A contest.yaml; by default the bundled problems", "");
    site(serve);
    text(serve, "--listen", options_.listen, "By default 127.0.0.1, for this machine alone",
         "ADDRESS");
    number_within(serve, "--port", options_.port, "By default 8080; 0 for any free one", 0, 65535);
    number_within(serve, "--workers", options_.workers, "Submissions to grade at once; 0 for none",
                  0, 256);
    serve.add_flag("--behind-proxy", options_.behind_proxy,
                   "Trust X-Forwarded-For and X-Forwarded-Proto");

    CLI::App& worker =
        command("worker", worker_command, "Grade a site's submissions on this machine",
                "arbitro worker --db postgresql://arbitro@db.example/contest");
    site(worker);
    number_within(worker, "--workers", options_.workers, "Submissions to grade at once", 1, 256);

    CLI::App& user = command(
        "user", user_command, "Add a user to a site, or give one a password or a token",
        "arbitro user add ada --data contest-data\n  arbitro user token ada --data contest-data");
    text(user, "ACTION", options_.action, "add, password, token or import", "")->required();
    text(user, "NAME", options_.user, "The user name; for import, a CSV file", "")->required();
    site(user);
    user.add_flag("--admin", options_.admin, "Add an admin");
    text(user, "--name", options_.display_name, "The full name of the user to add", "TEXT");

    CLI::App& backup =
        command("backup", backup_command, "Copy a site, even a running one, to one file",
                "arbitro backup saturday.db --data contest-data");
    text(backup, "FILE", options_.destination, "The file to make", "")->required();
    site(backup);

    CLI::App& migrate =
        command("migrate", migrate_command, "Copy a site to an empty PostgreSQL database",
                "arbitro migrate --data contest-data --to postgresql://arbitro@db.example/contest");
    site(migrate);
    text(migrate, "--to", options_.destination, "The empty database", "URL")->required();

    CLI::App& submit =
        command("submit", submit_command, "Submit to a site, and wait for the verdict",
                "arbitro submit castle my_solution.cpp --url http://127.0.0.1:8080");
    text(submit, "PROBLEM", options_.problem, "Its name or its letter on the site", "")->required();
    sources(submit);
    text(submit, "--url", options_.url, "The site; by default $ARBITRO_URL", "URL");
    text(submit, "--token", options_.token, "From your account's page; by default $ARBITRO_TOKEN",
         "TOKEN");
    submit.add_flag("--no-wait", options_.no_wait, "Print the submission's number, and end");
  }

  void add_host_commands() {
    command("doctor", doctor_command, "Explain and test this host's sandbox and toolchains",
            "arbitro doctor");
    CLI::App& cache = command("cache", cache_command, "Show the cache's size, prune it or clear it",
                              "arbitro cache prune --size 500MiB");
    text(cache, "ACTION", options_.action, "show (the default), prune or clear", "");
    parsed(cache, "--size", options_.size, "What prune leaves; by default the cache's bound",
           "SIZE", "a size such as 500MiB", parse_bytes);
  }

  CLI::App& command(const std::string& name, ExitStatus (*function)(Context&),
                    const std::string& description, const std::string& example) {
    CLI::App& command = *app_.add_subcommand(name, description);
    command.group("Commands")->footer("Example:\n  " + example);
    command.callback([this, function] { options_.command = function; });
    add_common(command);
    command_names_.push_back(name);
    return command;
  }

  void add_common(CLI::App& app) {
    const std::string group = "Options of every command";
    const auto level = [&](const char* name, Verbosity verbosity, const char* description) {
      app.add_flag_callback(
             name, [this, verbosity] { options_.verbosity = verbosity; }, description)
          ->group(group);
    };
    app.add_flag_callback(
           "--json", [this] { options_.json = true; }, "Print the result as JSON")
        ->group(group);
    level("-v,--verbose", Verbosity::verbose, "Show every test, and log every action");
    level("-q,--quiet", Verbosity::quiet, "No progress, warnings or detail");
    number_within(app, "-j,--jobs", options_.jobs,
                  "Programs at once; by default one for each processor", 1, 256)
        ->group(group);
    tier<sandbox::Isolation>(app, "--isolation", options_.isolation, sandbox::isolation_names)
        ->group(group);
    tier<sandbox::Accounting>(app, "--accounting", options_.accounting, sandbox::accounting_names)
        ->group(group);
  }

  void problem(CLI::App& app) {
    text(app, "PROBLEM", options_.problem, "A bundled problem, or a package's folder or zip", "")
        ->required();
  }

  void problems(CLI::App& app) {
    texts(app, "PROBLEM", options_.problems, "Bundled problems, or packages' folders or zips")
        ->required();
  }

  void site(CLI::App& app) {
    CLI::Option* data =
        text(app, "--data", options_.data, "The folder with the site's database", "DIR");
    text(app, "--db", options_.database, "Or postgresql://...; by default $ARBITRO_DB", "URL")
        ->excludes(data);
  }

  void submission(CLI::App& app) {
    sources(app);
    limits(app);
  }

  void sources(CLI::App& app) {
    texts(app, "FILE", options_.files,
          "The source, then any further files of it; or a folder or a zip")
        ->required();
    text(app, "-l,--language", options_.language, "By default told from the file's name", "ID");
  }

  void limits(CLI::App& app) {
    parsed(app, "--time-limit", options_.time_limit, "In place of the problem's", "TIME",
           "a time from 1ms to an hour, such as 2s or 500ms", parse_duration);
    parsed(app, "--memory-limit", options_.memory_limit, "In place of the problem's", "SIZE",
           "a size of at least 1 MiB, such as 512MiB", [](const std::string& written) {
             const auto size = parse_bytes(written);
             return size >= mebibyte ? size : std::nullopt;
           });
  }

  void subtasks(CLI::App& app, const std::string& description) {
    texts(app, "--subtask", options_.subtasks, description + "; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
  }

  void all_tests(CLI::App& app) {
    app.add_flag("--all-tests", options_.all_tests, "Skip no test, even if it cannot score");
  }

  void selection(CLI::App& app) {
    subtasks(app, "Only this subtask");
    all_tests(app);
  }

  void report_files(CLI::App& app) {
    text(app, "--html", options_.html, "Also write the result as a page", "FILE");
    text(app, "--junit", options_.junit, "Also write the result as JUnit XML", "FILE");
  }

  void fresh(CLI::App& app) {
    app.add_flag("--fresh", options_.fresh, "Redo everything rather than use the cache");
  }

  Options& options_;
  CLI::App app_{"Arbitro builds a problem's tests, and grades submissions in a sandbox.",
                "arbitro"};
  std::vector<std::string> command_names_;
};

}  // namespace

Options parse_command_line(std::span<const char* const> arguments) {
  Options options;
  Grammar grammar(options);
  CLI::App& app = grammar.app();
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::Success& request) {
    app.exit(request);
    return {};
  } catch (const CLI::ParseError& error) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    const std::vector<std::string> unknown = app.remaining();
    if (chosen.empty() && !unknown.empty() && !unknown[0].starts_with('-')) {
      throw UsageError("unknown command '" + unknown[0] + "'; " +
                       suggest(unknown[0], grammar.command_names()));
    }
    const std::string command = chosen.empty() ? "" : chosen[0]->get_name() + " ";
    throw UsageError(std::string(error.what()) + "; see arbitro " + command + "--help");
  }
  if (options.command == nullptr) {
    std::cerr << app.help();
    throw UsageError("no command was given");
  }
  return options;
}

}  // namespace arbitro::cli
