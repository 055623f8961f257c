#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/locations.hpp"
#include "formats/native/example_copy.hpp"
#include "report/new_problem.hpp"

namespace arbitro::cli {
namespace {

Path example_of(const std::string& type) {
  const Path examples = bundle_folder() / "examples";
  const std::vector<std::string> types = folder_names_in(examples);
  if (types.empty()) throw HostFault("the examples are missing from " + examples.string());
  if (std::ranges::count(types, type) == 0) {
    throw UsageError(
        fmt::format("unknown type {}; {}", quoted_excerpt(type), suggest(type, types)));
  }
  return examples / type;
}

/// Returns the folder's name as one line of printable text, for use as the problem's title.
std::string title_for(const Path& folder) {
  std::string title = printable(own_name(folder));
  std::ranges::replace_if(title, is_blank, ' ');
  return title;
}

/// Returns the name of the submission to use in the suggested `grade` command: the example's folder
/// of outputs if it has one, and otherwise its solution.
std::string submission_in(const Path& reference) {
  const std::vector<std::string> folders = folder_names_in(reference);
  if (!folders.empty()) return folders[0];
  const std::vector<std::string> files = file_names_in(reference);
  const auto solution =
      std::ranges::find(files, Path("solution"), [](const Path& file) { return file.stem(); });
  return solution == files.end() ? "" : *solution;
}

class NewCommand final : public Command {
 public:
  std::string example() const override { return "arbitro new my-problem --type interactive"; }

  void declare(OptionList& options) override {
    options.argument("NAME", folder_, "The folder to make").require();
    options.text(
        "--type", "TYPE", type_,
        "batch (the default), grader, output-only, interactive, communication, multi-pass, "
        "unit-tests or tree");
  }

  ExitStatus run(const Context& context) const override {
    if (folder_.empty()) throw UsageError("the name is empty");
    const Path example = example_of(type_);
    // Prefix "./" so that the folder is not taken for an option in the suggested commands.
    const Path folder = folder_.starts_with('-') ? "./" + folder_ : folder_;
    report::NewProblem made{.folder = folder, .title = title_for(folder), .type = type_};
    made.files = formats::copy_example(example, folder, made.title);
    made.next = {
        {"arbitro", "show", folder},
        {"arbitro", "verify", folder},
        {"arbitro", "grade", folder, folder / "reference" / submission_in(example / "reference")}};
    context.console.present(made);
    return ExitStatus::success;
  }

 private:
  std::string folder_;
  std::string type_ = "batch";
};

}  // namespace

std::unique_ptr<Command> new_command() { return std::make_unique<NewCommand>(); }

}  // namespace arbitro::cli
