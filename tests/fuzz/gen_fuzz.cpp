// The input is read as a cases.gen, and as a GEN in both dialects.

#include <set>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/cms/plan.hpp"
#include "plain_reading.hpp"

namespace fuzz {
namespace {

using arbitro::join;
using arbitro::formats::Plan;

std::string described(const Plan& plan) {
  Texts parts;
  for (const arbitro::formats::PlannedSubtask& subtask : plan) {
    require(subtask.points >= 0, "no points are negative");
    parts.insert(parts.end(), {std::to_string(subtask.line), subtask.points.fraction(),
                               subtask.name, join(subtask.dependencies, "|")});
    for (const arbitro::formats::PlannedTest& test : subtask.tests) {
      parts.insert(parts.end(),
                   {std::to_string(test.line), test.copied, test.generator, test.validator,
                    join(test.arguments, "|"), join(test.validator_arguments, "|")});
    }
  }
  return join(parts, "\n");
}

/// `marks` holds the characters that start a command or a comment.
void check_tests(const Plan& plan, const Texts& lines, std::string_view marks) {
  std::set<int> taken;
  for (const arbitro::formats::PlannedSubtask& subtask : plan) {
    for (const arbitro::formats::PlannedTest& test : subtask.tests) {
      require(test.line > subtask.line && (taken.empty() || test.line > *taken.rbegin()),
              "tests are in the file's order, each beneath its subtask");
      taken.insert(test.line);
    }
  }
  for (int number = 1; number <= std::ssize(lines); ++number) {
    const std::string_view line = arbitro::trim(lines[number - 1]);
    const bool is_plain = !line.empty() && !arbitro::contains(marks, line.substr(0, 1));
    const bool may_be_test = arbitro::contains(line, "COPY") || arbitro::contains(line, "RUN");
    require(taken.contains(number) ? is_plain || may_be_test : !is_plain,
            "no test is lost or made up");
  }
}

template <class Read>
void try_reader(std::string_view input, std::string_view marks, Read read) {
  const Texts lines = lines_of(input, "");
  const auto outcome_of = [&](std::string_view text) {
    try {
      const Plan plan = read(text);
      check_tests(plan, lines, marks);
      return described(plan);
    } catch (const arbitro::PackageError& error) {
      const arbitro::Diagnostic& mistake = error.diagnostics().at(0);
      require(mistake.line >= 1 && mistake.line <= std::ssize(lines) && !mistake.remedy.empty(),
              "a mistake has a line and a remedy");
      require(arbitro::printable(error.what()) == error.what(), "a message is printable");
      return std::string(error.what());
    }
  };
  require(outcome_of(input) == outcome_of("\t" + join(lines, " \r\n ") + "\r\n\r\n"),
          "CRLF and blanks round a line change nothing");
}

}  // namespace

void try_input(std::string_view input) {
  const arbitro::Path file = "gen";
  try_reader(input, "#:", [&](auto text) { return arbitro::formats::read_cases_gen(file, text); });
  for (const bool spaced : {false, true}) {
    try_reader(input, "#",
               [&](auto text) { return arbitro::formats::read_gen(file, text, spaced); });
  }
}

}  // namespace fuzz
