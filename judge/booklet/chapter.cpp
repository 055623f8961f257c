#include "booklet/chapter.hpp"

#include <algorithm>

#include "base/text/base64.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "booklet/printed_samples.hpp"
#include "grading/test_set.hpp"
#include "statements/markdown.hpp"
#include "statements/sanitizer.hpp"
#include "typesetting/pdf_pages.hpp"
#include "typesetting/rendering.hpp"

namespace arbitro::booklet {
namespace {

using typesetting::Format;
using typesetting::RenderedStatement;
using typesetting::StatementFile;

std::string data_url(const Path& name, const engine::File& picture) {
  std::string type = lower_case(name.extension().native().substr(1));
  if (type == "svg") type = "svg+xml";
  if (type == "jpg") type = "jpeg";
  return "data:image/" + type + ";base64," + base64_of(picture.read(picture.size()));
}

std::string with_pictures_embedded(const RenderedStatement& statement) {
  return statements::sanitized(statement.html, [&](std::string_view url) {
    const auto found = statement.pictures.find(statements::path_in(url));
    return found == statement.pictures.end() ? "#" : data_url(found->first, found->second);
  });
}

void add_statement(Chapter& chapter, const std::vector<StatementFile>& files,
                   engine::Engine& engine, std::vector<Diagnostic>& warnings) {
  const Problem& problem = *chapter.problem;
  const auto pdf = std::ranges::find(files, Format::pdf, &StatementFile::format);
  std::optional<RenderedStatement> rendered;
  try {
    rendered = typesetting::render_statement_in(problem, chapter.language, engine);
  } catch (const typesetting::UnreadableStatement&) {
    if (pdf == files.end()) throw;
  }
  if (rendered && !rendered->title.empty()) chapter.title = rendered->title;
  if (pdf != files.end() && (!rendered || !rendered->warnings.empty())) {
    for (const engine::File& page : typesetting::pages_as_svg(pdf->path, engine))
      chapter.pages.push_back(data_url("page.svg", page));
    return;
  }
  if (!rendered) {
    throw PackageError(Diagnostic{problem.manifest, 0, "there is no statement to print",
                                  "add one in Markdown, LaTeX or PDF"});
  }
  std::ranges::copy(rendered->warnings, std::back_inserter(warnings));
  if (contains(rendered->html, " src=\"http")) {
    warnings.push_back({files[0].path, 0, "a picture on the web is not printed",
                        "put it in the statement's folder"});
  }
  chapter.html = with_pictures_embedded(*rendered);
}

}  // namespace

Chapter make_chapter(grading::JuryPrograms& jury, const ChapterOptions& options, Progress& progress,
                     std::vector<Diagnostic>& warnings) {
  const Problem& problem = jury.problem();
  const std::vector<StatementFile> files = typesetting::statements_in(problem, options.language);
  Chapter chapter;
  chapter.problem = &problem;
  chapter.title = to_utf8(problem.title);
  if (!files.empty()) chapter.language = files[0].language;
  add_statement(chapter, files, jury.engine(), warnings);
  if (!options.language.empty() && typesetting::without_region(chapter.language) !=
                                       typesetting::without_region(options.language)) {
    warnings.push_back({files[0].path, 0,
                        "there is no statement in the language '" + options.language +
                            "', so this one is printed"});
  }
  if (chapter.pages.empty())
    chapter.samples = printed_samples(jury, chapter.html, options.is_draft, warnings);
  if (!problem.limits.derivation) {
    chapter.time_limit = problem.limits.time;
  } else if (!options.is_draft) {
    chapter.time_limit = grading::build_test_set(jury, progress).time_limit;
    warnings.push_back(
        {problem.manifest, 0,
         "the printed time limit was derived on this machine, and a site's may differ",
         "state the limit in the package"});
  }
  return chapter;
}

}  // namespace arbitro::booklet
