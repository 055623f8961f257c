#include "worker/jobe_run.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "db/run_files.hpp"
#include "languages/java_class.hpp"
#include "languages/quick_compilation.hpp"

namespace arbitro::worker {
namespace {

/// How Jobe treats one language. The commands have the language table's placeholders, and further
/// ones for the caller's arguments.
struct JobeRecipe {
  std::string_view language;
  std::string_view extension;
  std::string_view compile;
  std::string_view compile_defaults;
  std::string_view run;
  std::string_view interpreter_defaults;

  bool is_native() const { return run.starts_with("{program}"); }
};

constexpr std::string_view native_run = "{program} {interpreterargs}";

constexpr auto jobe_recipes = std::to_array<JobeRecipe>({
    {"c", "c", "{gcc} {compileargs} -o {executable} {source} {linkargs}",
     "-Wall -Werror -std=c99 -x c", native_run, ""},
    {"cpp", "cpp", "{g++} {compileargs} -o {executable} {source} {linkargs}", "-Wall -Werror",
     native_run, ""},
    {"pascal", "pas", "{fpc} -l- {compileargs} -o{executable} {source}", "-vew -Se", native_run,
     ""},
    {"java", "java",
     "{javac} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData {compileargs} "
     "{source}",
     "", "{java} -XX:-UsePerfData {interpreterargs} {class}",
     "-Xrs -Xss8m -Xmx200m -XX:+UseSerialGC"},
    // Compiling to memory is much quicker than importing py_compile.
    {"python", "py", "{python3} -B -s -c {syntax_check} {source}", "",
     "{python3} {interpreterargs} {source}", "-B -s"},
    {"python2", "py", "", "", "{python2} {interpreterargs} {source}", "-BESs"},
    {"javascript", "js", "", "", "{node} {interpreterargs} {source}", "--use_strict"},
    {"php", "php", "{php} -n -d display_errors=stderr -l {source}", "",
     "{php} {interpreterargs} {source}", "--no-php-ini"},
    {"octave", "m", "", "", "{octave} {interpreterargs} {source}",
     "--norc --no-window-system --silent -H"},
});

constexpr const char* python_syntax_check = R"(import sys
del sys.path[0]
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'))";

constexpr const char* host_pylint_settings = "/etc/pylintrc";
/// Jobe's installation guide sets this, so templates take any output of pylint for a complaint.
constexpr std::string_view jobe_pylint_settings = "[REPORTS]\nscore=no\n";

/// Returns stderr without the line that Octave adds when it exits.
std::string without_octave_farewell(const std::string& errors) {
  return replace_all(errors, "error: ignoring const execution_exception& while preparing to exit\n",
                     "");
}

class JobeRun {
 public:
  JobeRun(languages::Compiler& compiler, const contest::RunOrder& order,
          const std::stop_token& stop)
      : compiler_(compiler), order_(order), options_(order.jobe.value()), stop_(stop) {
    const auto* recipe = std::ranges::find(jobe_recipes, order.language, &JobeRecipe::language);
    if (recipe == jobe_recipes.end()) throw HostFault("Jobe has no language " + order.language);
    recipe_ = *recipe;
    program_.language = &compiler.table().named(order.language);
    program_.toolchain = &compiler.toolchains().of(*program_.language);
    name_files();
    add_file(program_.name, order.source);
  }

  void add_file(const std::string& name, std::string_view content) {
    program_.files[name] = compiler_.engine().store().uncached_file(content);
  }

  /// Returns false, and sets the verdict, if the program does not compile.
  bool compile(TrialRun& trial) {
    if (recipe_.compile.empty()) return true;
    const sandbox::RunLimits limits =
        sandbox::limits_for(program_.language->compile_time, 2 * gibibyte, 256 * mebibyte);
    engine::Action action = program_.action_for(words_of(recipe_.compile), limits);
    if (recipe_.is_native()) action.outputs = {executable_};
    if (order_.language == "java") action.outputs = {"*.class"};
    const engine::ActionResult result = run_compiler(action);
    for (const auto& [name, file] : result.outputs) {
      if (file) program_.files[name] = *file;
    }
    const sandbox::Outcome& outcome = result.outcome;
    const bool is_built = !recipe_.is_native() || program_.files.contains(executable_);
    if (outcome.succeeded() && outcome.errors.empty() && is_built) return true;
    std::string log = result.standard_output.read(64 * kibibyte) + outcome.errors;
    if (log.empty() || outcome.ending != sandbox::Ending::exited) {
      log += outcome.succeeded() ? "the compiler produced no program"
                                 : "the compiler " + sandbox::describe(outcome, limits);
    }
    trial.verdict = Verdict::CE;
    trial.compile = {false, log};
    return false;
  }

  void run(TrialRun& trial) {
    const engine::Action action = run_action();
    const engine::ActionResult result =
        compiler_.engine().run(action, engine::Caching::bypass, stop_);
    const sandbox::Outcome& outcome = result.outcome;
    trial.output = result.standard_output.read(options_.stream_size);
    // Jobe discards what does not fit, so a program that never stops printing runs out of time.
    const bool prints_endlessly = outcome.ending == sandbox::Ending::output_limit &&
                                  result.standard_output.size() >= action.limits.output;
    // CodeRunner takes any text on stderr for a runtime error, so these two verdicts have none.
    if (outcome.timed_out() || prints_endlessly) {
      trial.verdict = Verdict::TLE;
    } else if (outcome.ending == sandbox::Ending::memory_limit) {
      trial.verdict = Verdict::MLE;
    } else {
      trial.errors = without_octave_farewell(program_.with_own_name(outcome.errors));
      if (outcome.ending != sandbox::Ending::exited)
        trial.errors += "the program " + sandbox::describe(outcome, action.limits) + "\n";
      trial.verdict = trial.errors.empty() ? Verdict::AC : Verdict::RTE;
    }
  }

 private:
  engine::ActionResult run_compiler(const engine::Action& action) const {
    engine::Engine& engine = compiler_.engine();
    if (order_.language == "cpp" && program_.files.size() == 1) {
      languages::Sources sources;
      sources.language = program_.language;
      sources.texts = {{program_.name, order_.source}};
      sources.compiled = {program_.name};
      if (auto result =
              languages::compile_quickly(engine, sources, action, engine::Caching::bypass, stop_))
        return std::move(*result);
    }
    return engine.run(action, engine::Caching::bypass, stop_);
  }

  void name_files() {
    std::string name = order_.filename;
    if (name.empty()) {
      const bool is_java = order_.language == "java";
      name =
          fmt::format("{}.{}", is_java ? languages::java_names(order_.source).file_class : "prog",
                      recipe_.extension);
    }
    program_.name = program_.name_in_sandbox = name;
    executable_ = name + ".exe";
    const std::string& chosen_class = options_.main_class;
    program_.names = {
        {"source", {name}},
        {"executable", {executable_}},
        {"program", {"./" + executable_}},
        {"class", {chosen_class.empty() ? name.substr(0, name.find('.')) : chosen_class}},
        {"syntax_check", {python_syntax_check}},
        {"compileargs", options_.compile.value_or(words_of(recipe_.compile_defaults))},
        {"linkargs", options_.link},
        {"interpreterargs", options_.interpreter.value_or(words_of(recipe_.interpreter_defaults))}};
  }

  /// Returns the command that sets further limits and then starts the program, or none.
  std::vector<std::string> limiting_command() const {
    std::vector<std::string> command;
    // Jobe limits the address space, so malloc() fails instead of the program being killed.
    if (recipe_.is_native())
      command = {fmt::format("--as={}", order_.memory), fmt::format("--stack={}", 8 * mebibyte)};
    // Only a user namespace keeps the count apart from that of the user's other processes.
    const bool counts_alone =
        compiler_.engine().sandbox().tier().isolation == sandbox::Isolation::namespaces;
    if (options_.processes > 0 && counts_alone)
      command.push_back(fmt::format("--nproc={}", options_.processes));
    if (!command.empty()) command.insert(command.begin(), "/usr/bin/prlimit");
    return command;
  }

  engine::Action run_action() const {
    const sandbox::RunLimits limits =
        sandbox::limits_for(order_.time, order_.memory, order_.output);
    engine::Action action = program_.action_for(words_of(recipe_.run), limits);
    action.command.insert(action.command.end(), options_.run.begin(), options_.run.end());
    const std::vector<std::string> limiting = limiting_command();
    action.command.insert(action.command.begin(), limiting.begin(), limiting.end());
    action.standard_input = compiler_.engine().store().uncached_file(order_.input);
    if (order_.language == "python") offer_template_tools(action);
    return action;
  }

  /// Many of CodeRunner's templates are Python programs that start a compiler or pylint. Most such
  /// tools work in any sandbox, but these two need their settings.
  void offer_template_tools(engine::Action& action) const {
    compiler_.toolchains().offer("javac", action);
    if (std::error_code ignored; std::filesystem::exists(host_pylint_settings, ignored)) {
      action.visible.emplace_back(host_pylint_settings);
      return;
    }
    action.inputs[".jobe-pylintrc"] =
        compiler_.engine().store().uncached_file(jobe_pylint_settings);
    action.environment.emplace_back("PYLINTRC=.jobe-pylintrc");
  }

  languages::Compiler& compiler_;
  const contest::RunOrder& order_;
  const contest::JobeOptions& options_;
  const std::stop_token& stop_;
  JobeRecipe recipe_;
  languages::Executable program_;
  std::string executable_;
};

}  // namespace

contest::RunAnswer run_as_jobe(languages::Compiler& compiler, db::Database& database,
                               const contest::RunOrder& order, const std::stop_token& stop) {
  contest::RunAnswer answer;
  JobeRun run(compiler, order, stop);
  const contest::JobeOptions& options = order.jobe.value();
  for (const auto& [name, id] : options.file_ids) {
    const std::optional<std::string> content = db::read_run_file(database, options.file_owner, id);
    if (!content) {
      answer.status = contest::RunAnswer::Status::missing_file;
      return answer;
    }
    run.add_file(name, *content);
  }
  if (run.compile(answer.trial)) run.run(answer.trial);
  return answer;
}

}  // namespace arbitro::worker
