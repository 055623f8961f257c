#include "exporting/program_text.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "grading/file_spellings.hpp"
#include "grading/library_protocol.hpp"
#include "grading/outputs.hpp"

namespace arbitro::exporting {
namespace {

ProgramText text_of(languages::Sources sources) {
  ProgramText text{usual_dialect(sources.language->id), sources.first_file_name,
                   std::move(sources.texts), sources.compiled.size() > 1};
  // Every format tells Python 2 from Python 3 by this line.
  if (text.language == "python2") set_interpreter(text.files.at(text.entry), "python2");
  return text;
}

/// Makes a solution open `stream` wherever its source has `file` as a string, in any of the cases
/// that InputOutput::or_stdio allows. Returns whether that changed anything.
bool redirect_file(languages::Sources& sources, const std::string& file,
                   const std::string& stream) {
  const std::map<std::string, std::string> before = sources.texts;
  const auto quoted = [](char mark, const std::string& text) { return mark + text + mark; };
  for (auto& [name, text] : sources.texts) {
    for (const std::string& spelling : grading::spellings_of(file)) {
      for (const char mark : {'"', '\''})
        text = replace_all(text, quoted(mark, spelling), quoted(mark, stream));
    }
  }
  return sources.texts != before;
}

}  // namespace

std::string usual_dialect(const std::string& id) {
  const std::map<std::string, std::string> usual{
      {"cpp17", "cpp"}, {"cpp23", "cpp"}, {"pypy", "python"}, {"dotnet", "csharp"}};
  return usual.contains(id) ? usual.at(id) : id;
}

void set_interpreter(std::string& script, const std::string& program) {
  if (script.starts_with("#!")) script.erase(0, script.find('\n') + 1);
  script.insert(0, "#!/usr/bin/env " + program + "\n");
}

void ProgramText::rename_entry(const std::string& stem) {
  const std::string name = stem + extension();
  if (is_scripted() || language == "java" || has_several_sources || files.contains(name)) return;
  files[name] = std::move(files.extract(entry).mapped());
  entry = name;
}

void ProgramText::write_into(PackageFolder& package, const std::string& folder) const {
  for (const auto& [name, contents] : files) {
    const std::string path = Path(folder) / name;
    package.add_text(path, contents);
    if (is_scripted() && (name == "build" || name == "run" || contents.starts_with("#!")))
      package.make_executable(path);
  }
}

std::string ProgramText::write_as(PackageFolder& package, const std::string& path) const {
  const bool needs_its_name = language == "java" && Path(path).filename() != Path(entry).stem();
  if (files.size() == 1 && !is_scripted() && !needs_its_name) {
    package.add_text(path + extension(), files.at(entry));
    return path + extension();
  }
  write_into(package, path);
  return path;
}

ProgramText read_program(const Plan& plan, const Program& program) {
  languages::Sources sources = plan.jury.read(program);
  // The target compiles without Arbitro's flags, so the libraries' protocol goes into the source.
  const Protocol protocol = plan.problem.protocol;
  if (grading::selects_library_protocol(protocol, sources))
    sources.texts.at(sources.first_file_name).insert(0, grading::library_protocol_line(protocol));
  return text_of(std::move(sources));
}

ProgramText read_solution(const Plan& plan, const Program& solution) {
  languages::Sources sources = plan.jury.read(solution);
  for (const std::string& name : harness_names(plan.problem)) {
    if (name == sources.first_file_name) continue;
    sources.texts.erase(name);
    std::erase(sources.compiled, name);
  }
  const InputOutput& io = plan.problem.io;
  if (io.or_stdio && plan.options.target != Target::arbitro) {
    const bool reads_file = redirect_file(sources, io.input_file, "/dev/stdin");
    if (redirect_file(sources, io.output_file, "/dev/stdout") || reads_file)
      plan.losses.warn("the exported solutions open /dev/stdin and /dev/stdout, and not the files");
  }
  return text_of(std::move(sources));
}

std::string solution_stem(const Program& solution, const ProgramText& text,
                          std::set<std::string>& taken) {
  const std::string stem = portable_stem(solution.files[0].stem().native());
  // A folder has no extension to tell it from another solution of the same stem.
  const std::string extension =
      text.files.size() == 1 && text.language != "java" ? text.extension() : "";
  return Path(unused_name(stem + extension, taken)).stem();
}

void copy_outputs(const Plan& plan, const Program& solution, PackageFolder& package,
                  const std::function<std::string(std::size_t)>& name_of) {
  const std::vector<Path> outputs = grading::match_outputs(plan.problem, solution.files).of_test;
  for (std::size_t test = 0; test < outputs.size(); ++test) {
    if (!outputs[test].empty() && !is_symlink(outputs[test]))
      package.add_copy(name_of(test), outputs[test]);
  }
}

}  // namespace arbitro::exporting
