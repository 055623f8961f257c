#include "base/os/parallel.hpp"
#include "classroom/similar_entries.hpp"
#include "cli/destination.hpp"
#include "cli/locations.hpp"
#include "cli/report_files.hpp"
#include "cli/tools/commands.hpp"
#include "languages/lexicon_file.hpp"
#include "report/html/similarity.hpp"
#include "report/similarity.hpp"

namespace arbitro::cli {
namespace {

std::optional<double> parse_similarity(const std::string& text) {
  const auto value = parse_decimal(text);
  if (!value || *value < 0 || *value > 1) return std::nullopt;
  return static_cast<double>(*value);
}

class SimilarCommand final : public Command {
 public:
  std::string example() const override {
    return "arbitro similar homework.zip --ignore template.py --html similar.html";
  }

  void declare(OptionList& options) override {
    options.argument("DIR_OR_ZIP", from_, "A file or a folder for each author").require();
    options.list("--ignore", "FILE...", ignored_,
                 "Code that everyone was given, such as a template");
    options.parsed("--min", "X", minimum_,
                   "The least similarity to list; by default 0.5, and 0 for all",
                   "a number from 0 to 1", parse_similarity);
    options.text("--html", "FILE", page_, "Also write a page, with the matching passages");
    language_.declare(options);
  }

  ExitStatus run(const Context& context) const override {
    std::vector<std::string> inputs = ignored_;
    inputs.push_back(from_);
    const Path page = page_.empty() ? Path() : destination_of(page_, inputs);
    const std::vector<Path> tables = language_files();
    const Lexicons lexicons =
        languages::read_lexicons(tables, languages::read_language_table(tables));
    classroom::EntryComparisonRequest request{from_, {ignored_.begin(), ignored_.end()}};
    request.options.minimum = minimum_.value_or(similarity::default_minimum);
    request.options.threads = context.options.jobs.value_or(processor_count());
    if (page.empty()) request.options.pairs_with_passages = 0;
    const SimilarityReport found = classroom::compare_entries(request, lexicons, context.unpacker);
    if (!page.empty()) replace_file(page, report::to_html(found, language_.chosen()));
    context.console.print(context.options.json ? report::to_json(found)
                                               : report::to_text(found, context.console.palette()));
    return ExitStatus::success;
  }

 private:
  std::string from_;
  std::vector<std::string> ignored_;
  std::optional<double> minimum_;
  std::string page_;
  PageLanguageOption language_;
};

}  // namespace

std::unique_ptr<Command> similar_command() { return std::make_unique<SimilarCommand>(); }

}  // namespace arbitro::cli
