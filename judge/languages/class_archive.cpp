#include "languages/class_archive.hpp"

#include "languages/admission.hpp"

namespace arbitro::languages {
namespace {

constexpr const char* training_class = "ClassArchiveTraining";
constexpr const char* training_source = "ClassArchiveTraining.java";
constexpr const char* class_list = "classes.list";
constexpr const char* archive_name = ".arbitro-classes.jsa";

/// By default, the JVM moves an archive to a random address, which copies all of it. That guards
/// against nothing where a program may already run any code.
std::vector<std::string> archive_flags() {
  return {std::string("-XX:SharedArchiveFile=") + archive_name, "-XX:+UnlockDiagnosticVMOptions",
          "-XX:ArchiveRelocationMode=0", "-Xlog:disable"};
}

bool can_have_archives(const engine::Store& store, const Language& language) {
  return language.class_archives && !language.compile.empty() && language.compile[0] == "{javac}" &&
         language.run[0] == "{java}" && slot_count(store) > 0;
}

/// Compiles and runs the training program with a language's own commands, and archives the classes
/// that were loaded. Every step is cached, even if it fails.
class Training {
 public:
  Training(engine::Engine& engine, const Path& runners, const Executable& like)
      : engine_(engine),
        program_{.name = "the training program",
                 .language = like.language,
                 .toolchain = like.toolchain,
                 .names = {{"source", {training_source}},
                           {"sources", {training_source}},
                           {"class", {training_class}}},
                 .threads = false} {
    const Descriptor opened = try_open(runners / training_source, O_RDONLY);
    if (!opened) throw_system_fault("read " + (runners / training_source).string());
    compiled_ =
        perform("compile the training program", program_.language->compile,
                {std::string("-J-XX:DumpLoadedClassList=") + class_list},
                {{training_source, engine.store().put(read_start(opened.get(), mebibyte))}});
  }

  std::optional<engine::File> compiler_archive() const { return archive("javac", compiled_); }

  std::optional<engine::File> runtime_archive() const {
    Files classes = compiled_;
    if (classes.erase(class_list) == 0) return std::nullopt;
    return archive("java", perform("run the training program", program_.language->run,
                                   {std::string("-XX:DumpLoadedClassList=") + class_list},
                                   std::move(classes)));
  }

 private:
  using Files = std::map<std::string, engine::File>;

  /// Returns the files that the command leaves, or none if it fails.
  Files perform(std::string label, std::vector<std::string> command,
                const std::vector<std::string>& flags, Files inputs) const {
    command.insert(command.begin() + 1, flags.begin(), flags.end());
    engine::Action action = program_.action_for(
        command, sandbox::limits_for(std::chrono::seconds(60), 2 * gibibyte, 256 * mebibyte));
    action.label = std::move(label);
    action.inputs = std::move(inputs);
    action.outputs = {"*.class", class_list, archive_name};
    const engine::ActionResult result = engine_.run(action);
    Files outputs;
    for (const auto& [name, file] : result.outputs) {
      if (file && result.outcome.succeeded()) outputs[name] = *file;
    }
    return outputs;
  }

  std::optional<engine::File> archive(const std::string& tool, const Files& trained) const {
    if (!trained.contains(class_list)) return std::nullopt;
    // Only G1 also archives objects, as the JDK's own archive does. From Java 19, any collector can
    // load them.
    const Files dumped = perform(
        "archive the classes of " + tool,
        {"{java}", "-Xshare:dump", std::string("-XX:ExtraSharedClassListFile=") + class_list,
         "-XX:+UseG1GC", "-Xmx256m", "-XX:-UsePerfData"},
        archive_flags(), {{class_list, trained.at(class_list)}});
    if (!dumped.contains(archive_name)) return std::nullopt;
    return dumped.at(archive_name);
  }

  engine::Engine& engine_;
  Executable program_;
  Files compiled_;
};

}  // namespace

void add_compiler_archive(engine::Engine& engine, const Path& runners, const Executable& program,
                          engine::Action& compilation) {
  if (!can_have_archives(engine.store(), *program.language) ||
      !is_wanted_again(engine.store(), digest_of(compilation.toolchain), compilation)) {
    return;
  }
  if (const auto archive = Training(engine, runners, program).compiler_archive())
    add_class_archive(*archive, compilation, "-J");
}

std::optional<engine::File> runtime_archive(engine::Engine& engine, const Path& runners,
                                            const Executable& program) {
  if (!can_have_archives(engine.store(), *program.language)) return std::nullopt;
  return Training(engine, runners, program).runtime_archive();
}

void add_class_archive(const engine::File& archive, engine::Action& action,
                       std::string_view prefix) {
  std::vector<std::string> flags = archive_flags();
  for (std::string& flag : flags) flag.insert(0, prefix);
  // These go first, so that the language's own flags override them.
  action.command.insert(action.command.begin() + 1, flags.begin(), flags.end());
  action.large_inputs[archive_name] = archive;
}

}  // namespace arbitro::languages
