#include "typesetting/rendering.hpp"

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "statements/markdown.hpp"
#include "typesetting/latex.hpp"
#include "typesetting/statement_folder.hpp"

namespace arbitro::typesetting {
namespace {

RenderedStatement render_markdown(const Problem& problem, const Path& file) {
  const std::string text = markdown_of(problem, file);
  RenderedStatement statement;
  statement.title = statements::markdown_title(text);
  statement.html = statements::markdown_to_html(text, "./");
  const StatementFolder folder(problem, file);
  for (const std::string& name : statements::linked_paths(text)) {
    if (!is_image(name)) continue;
    try {
      statement.pictures[name] = engine::File(open_regular_file(folder.picture(name)));
    } catch (const RefusedFile& why) {
      statement.warnings.push_back(
          {file, 0, "the picture " + name + " is not shown: " + why.what()});
    }
  }
  return statement;
}

}  // namespace

std::string markdown_of(const Problem& problem, const Path& file) {
  std::map<std::string, std::string> values = problem.constants;
  // Remove the Kattis markers that say where samples go. The samples are always shown after the
  // statement.
  if (problem.conventions.has_sample_markers)
    values.insert({{"nextsample", ""}, {"remainingsamples", ""}});
  return with_constants(document_text(read_file(file, largest_statement)), values);
}

RenderedStatement render_statement(const Problem& problem, const StatementFile& file,
                                   engine::Engine& engine) {
  RenderedStatement statement = file.format == Format::latex ? render_latex(problem, file, engine)
                                                             : render_markdown(problem, file.path);
  statement.language = file.language;
  return statement;
}

std::optional<RenderedStatement> render_statement_in(const Problem& problem,
                                                     const std::string& language,
                                                     engine::Engine& engine) {
  for (const StatementFile& file : statements_in(problem, language)) {
    if (file.format == Format::markdown || file.format == Format::latex)
      return render_statement(problem, file, engine);
  }
  return std::nullopt;
}

}  // namespace arbitro::typesetting
