#include "base/text/text.hpp"
#include "booklet/document.hpp"
#include "booklet/printing.hpp"
#include "cli/destination.hpp"
#include "cli/grading_environment.hpp"
#include "cli/locations.hpp"
#include "cli/problem_options.hpp"
#include "cli/tools/commands.hpp"
#include "cli/tools/course_options.hpp"
#include "contest/contest_file.hpp"
#include "formats/package.hpp"
#include "model/natural_language.hpp"
#include "typesetting/samples.hpp"

namespace arbitro::cli {
namespace {

/// The problems of a booklet, with a label for each.
struct BookletContents {
  std::string title;
  std::vector<Problem> problems;
  std::vector<std::string> labels;
};

BookletContents contents_of_contest(const Context& context, const ProblemListOptions& given) {
  const contest::Contest contest =
      contest::read_contest(given.names[0], formats::bundled_problems(bundle_folder()));
  BookletContents contents;
  contents.title = contest.title;
  for (const contest::ContestProblem& entry : contest.problems) {
    if (entry.is_hidden) continue;
    ProblemListOptions package;
    package.link_root = entry.link_root ? entry.link_root : given.link_root;
    contents.problems.push_back(package.open_one(context, entry.package, {}));
    contents.problems.back().name = entry.slug;
    contents.labels.push_back(entry.label);
  }
  if (contents.problems.empty()) throw UsageError(given.names[0] + " has no problems to print");
  return contents;
}

BookletContents contents_of(const Context& context, const ProblemListOptions& given) {
  if (std::ranges::any_of(given.names, is_course_file)) {
    if (given.names.size() > 1)
      throw UsageError("give either one contest's file or some problems, not both");
    return contents_of_contest(context, given);
  }
  BookletContents contents;
  contents.problems = given.open(context, {});
  for (std::size_t index = 0; index < contents.problems.size(); ++index)
    contents.labels.push_back(contest::default_label(index));
  return contents;
}

/// Returns the language of all the chapters, or an empty string if they differ.
std::string common_language(const std::vector<booklet::Chapter>& chapters) {
  const std::string& first = chapters[0].language;
  return std::ranges::all_of(chapters, [&](const auto& one) { return one.language == first; })
             ? first
             : "";
}

class BookletCommand final : public Command {
 public:
  std::string example() const override {
    return "arbitro booklet castle park board2tok --out problems.pdf";
  }

  void declare(OptionList& options) override {
    options.list("PROBLEM", "", problems_.names, "Problems, or one contest's file").require();
    declare_link_root(options, problems_.link_root);
    options.text("-o,--out", "FILE", file_, "A .pdf or an .html file").require();
    options.parsed("--language", "CODE", language_,
                   "Of the statements; by default each problem's first",
                   "a language's code, such as en or pt-BR", [](const std::string& written) {
                     const std::string tag = language_tag_of(written);
                     return tag.empty() ? std::nullopt : std::optional(tag);
                   });
    options.parsed("--paper", "PAPER", paper_, "a4 (the default) or letter", "a4 or letter",
                   [](const std::string& written) -> std::optional<booklet::Paper> {
                     if (lower_case(written) == "a4") return booklet::Paper::a4;
                     if (lower_case(written) == "letter") return booklet::Paper::letter;
                     return std::nullopt;
                   });
    options.text("--title", "TEXT", title_, "For the cover; by default the contest's");
    options.text("--subtitle", "TEXT", subtitle_, "For the cover, such as the place and the date");
    options.flag("--draft", is_draft_, "Run no programs, and leave out what would need them");
  }

  ExitStatus run(const Context& context) const override {
    const std::string extension = lower_case(Path(file_).extension().native());
    if (extension != ".pdf" && extension != ".html")
      throw UsageError("--out must name a .pdf or an .html file");
    const Path destination = destination_of(file_, problems_.names);
    if (extension == ".pdf") booklet::require_browser();
    BookletContents contents = contents_of(context, problems_);
    for (Problem& problem : contents.problems) {
      require_no_statement_at(destination, problem);
      typesetting::withhold_scored_answers(problem);
    }

    GradingEnvironment environment(context);
    booklet::Booklet book;
    book.title = title_.empty() ? contents.title : title_;
    book.subtitle = subtitle_;
    book.paper = paper_.value_or(booklet::Paper::a4);
    report::WrittenBooklet written;
    written.file = file_;
    for (std::size_t index = 0; index < contents.problems.size(); ++index) {
      const Problem& problem = contents.problems[index];
      grading::JuryPrograms jury = environment.jury_for(problem);
      std::vector<Diagnostic> warnings = problem.warnings;
      booklet::Chapter chapter = booklet::make_chapter(jury, {language_.value_or(""), is_draft_},
                                                       context.console.progress(), warnings);
      context.console.warn(warnings);
      for (const Diagnostic& warning : warnings) written.warnings.push_back(to_string(warning));
      chapter.label = contents.labels[index];
      written.problems.push_back({chapter.label, problem.name, chapter.language});
      book.chapters.push_back(std::move(chapter));
    }
    book.language = language_.value_or(common_language(book.chapters));
    const std::string html = booklet::html_of(book, katex_folder());
    replace_file(destination,
                 extension == ".pdf"
                     ? booklet::printed_to_pdf(html, environment.engine().store().scratch())
                     : html);
    context.console.present(written);
    return ExitStatus::success;
  }

 private:
  void require_no_statement_at(const Path& destination, const Problem& problem) const {
    for (const Path& statement : problem.statements) {
      if (weakly_canonical(statement) == destination)
        throw UsageError("cannot write " + file_ + ": it is a statement of " + problem.name);
    }
    if (destination.parent_path() == weakly_canonical(problem.manifest).parent_path() &&
        lower_case(destination.filename().native()).starts_with("statement.")) {
      throw UsageError("cannot write " + file_ + ": it would be taken for a statement of " +
                       problem.name);
    }
  }

  ProblemListOptions problems_;
  std::string file_;
  std::optional<std::string> language_;
  std::optional<booklet::Paper> paper_;
  std::string title_;
  std::string subtitle_;
  bool is_draft_ = false;
};

}  // namespace

std::unique_ptr<Command> booklet_command() { return std::make_unique<BookletCommand>(); }

}  // namespace arbitro::cli
