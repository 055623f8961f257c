#include "typesetting/latex.hpp"

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "statements/sanitizer.hpp"
#include "typesetting/latex_reader.hpp"
#include "typesetting/pdf_pages.hpp"
#include "typesetting/statement_folder.hpp"

namespace arbitro::typesetting {
namespace {

constexpr int most_runs = 8;
constexpr std::size_t most_requests = 200;
constexpr Bytes largest_picture = 16 * mebibyte;

/// One statement's runs of pandoc. latex/files.lua describes the requests and their answers.
class LatexRendering {
 public:
  LatexRendering(const Problem& problem, const StatementFile& file, engine::Engine& engine)
      : file_(file.path), folder_(problem, file.path), engine_(engine) {
    action_.command = {"--from=markdown", "--to=plain", "--lua-filter=main.lua"};
    action_.outputs = {"*.out"};
    for (const auto& [name, text] : latex_reader_files()) put(name, text);
    put("statement.tex", document_text(read_file(file_, largest_statement)));
    action_.environment.push_back("STATEMENT_LANGUAGE=" + without_region(file.language));
    action_.environment.push_back(
        "INPUT_FILE=" + (problem.io.input_file.empty() ? "stdin" : problem.io.input_file));
    action_.environment.push_back(
        "OUTPUT_FILE=" + (problem.io.output_file.empty() ? "stdout" : problem.io.output_file));
    std::vector<std::string> points;
    points.reserve(problem.subtasks.size());
    for (const Subtask& subtask : problem.subtasks) points.push_back(subtask.points.rounded());
    action_.environment.push_back("SUBTASK_POINTS=" + join(points, " "));
    if (!problem.limits.derivation)
      action_.environment.push_back("TIME_LIMIT=" + format_duration(problem.limits.time));
    action_.environment.push_back("MEMORY_LIMIT=" + format_bytes(problem.limits.memory));
    for (const auto& [name, value] : problem.constants)
      action_.environment.push_back(fmt::format("CONSTANT_{}={}", name, value));
  }

  RenderedStatement run() {
    for (int runs = 0; runs < most_runs; ++runs) {
      put("answered", join(answered_, "\n"));
      const engine::ActionResult result = run_tool(pandoc, action_, file_, engine_);
      const auto requests = split(read(result, "requests.out"), '\n');
      if (requests.empty()) return finish(result);
      if (answered_.size() + requests.size() > most_requests)
        throw refusal(fmt::format("it uses more than {} files", most_requests));
      for (const std::string& request : requests) answer(request);
    }
    throw refusal(fmt::format("its files include each other more than {} deep", most_runs - 1));
  }

 private:
  UnreadableStatement refusal(const std::string& why) const {
    return UnreadableStatement(Diagnostic{file_, 0, "this cannot be shown: " + why});
  }

  void put(const std::string& name, std::string_view text) {
    action_.inputs[name] = engine_.store().put(text);
  }

  void warn(const std::string& message) {
    statement_.warnings.push_back({file_, 0, printable(message)});
  }

  std::string read(const engine::ActionResult& result, const std::string& name) const {
    const engine::File output = output_named(result, name);
    if (output.size() > largest_statement)
      throw refusal("it comes to more than " + format_bytes(largest_statement));
    return output.read(largest_statement);
  }

  void answer(const std::string& request) {
    answered_.push_back(request);
    const std::string kind = request.substr(0, request.find(' '));
    const std::string name = request.substr(std::min(request.size(), kind.size() + 1));
    if (kind == "package" && !folder_.has(name)) return;
    const auto leave_out = [&](const std::string& why) {
      warn(fmt::format("the {} {} is not shown: {}", kind == "picture" ? kind : "file", name, why));
    };
    try {
      put(fmt::format("answer-{}", answered_.size()),
          kind == "picture" ? add_picture(name) : included_text(name));
    } catch (const UsageError& why) {
      leave_out(why.what());
    } catch (const UnreadableStatement& error) {
      const Diagnostic& why = error.diagnostics().front();
      leave_out(why.remedy.empty() ? "it is not a readable PDF" : why.remedy);
    }
  }

  std::string included_text(const std::string& name) const {
    const Path file = folder_.text(folder_.has(name + ".tex") ? name + ".tex" : name);
    return document_text(read_file(file, largest_statement));
  }

  /// Returns the picture's name on the page. It is a digest, because the statements in two
  /// languages may have different pictures of one name.
  std::string add_picture(const std::string& name) {
    // A picture that browsers show stands in for a PDF or an EPS file of the same name.
    const Path written(name);
    const bool is_for_print = written.extension() == ".pdf" || written.extension() == ".eps";
    const std::string stem = is_for_print ? Path(written).replace_extension().native() : name;
    std::vector<std::string> names{name};
    for (const char* extension : {".pdf", ".svg", ".png", ".jpg", ".jpeg"})
      names.push_back(stem + extension);
    const auto found = std::ranges::find_if(names, [&](const std::string& one) {
      return (is_image(one) || one.ends_with(".pdf")) && folder_.has(one);
    });
    if (found == names.end() && folder_.has(stem + ".asy"))
      throw RefusedFile("Arbitro does not run Asymptote; add the picture that it draws");
    const Path real = folder_.picture(found == names.end() ? name : *found);
    const engine::File picture =
        is_image(real) ? engine_.store().put(engine::File(open_regular_file(real, largest_picture)))
                       : first_page_as_svg(real, engine_);
    if (picture.size() == 0) throw RefusedFile("it is empty");
    std::string shown = picture.digest().substr(0, 16) +
                        (is_image(real) ? lower_case(real.extension().native()) : ".svg");
    statement_.pictures[shown] = picture;
    return shown;
  }

  RenderedStatement finish(const engine::ActionResult& result) {
    if (const std::string error = read(result, "error.out"); !error.empty())
      throw refusal(printable(error));
    for (const std::string& warning : split(read(result, "warnings.out"), '\n')) warn(warning);
    statement_.title = trim(read(result, "title.out"));
    statement_.html = statements::sanitized(
        read(result, "html.out"), [](std::string_view url) { return "./" + std::string(url); });
    if (trim(statement_.html).empty()) throw refusal("it has no text");
    // An early run may have asked for a picture that the finished statement does not show.
    std::erase_if(statement_.pictures,
                  [&](const auto& picture) { return !contains(statement_.html, picture.first); });
    return std::move(statement_);
  }

  Path file_;
  StatementFolder folder_;
  engine::Engine& engine_;
  engine::Action action_;
  std::vector<std::string> answered_;
  RenderedStatement statement_;
};

}  // namespace

RenderedStatement render_latex(const Problem& problem, const StatementFile& file,
                               engine::Engine& engine) {
  try {
    return LatexRendering(problem, file, engine).run();
  } catch (const UsageError& error) {
    throw UnreadableStatement(
        Diagnostic{file.path, 0, std::string("this cannot be shown: ") + error.what()});
  }
}

}  // namespace arbitro::typesetting
