// Parses gen/GEN, the file that lists a CMS task's subtasks and how each test is generated.

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/cms/plan.hpp"
#include "formats/lines.hpp"

namespace arbitro::formats {

Plan read_gen(const Path& file, std::string_view text, bool spaced_commands) {
  Plan plan(1);
  for_each_line(text, [&](std::string_view line, int number) {
    const auto refuse = [&](std::string message, std::string remedy) {
      throw PackageError(Diagnostic{file, number, std::move(message), std::move(remedy)});
    };
    if (!line.starts_with('#')) {
      plan.back().tests.push_back(
          {.line = number, .arguments = words_of(line.substr(0, line.find('#')))});
      return;
    }
    const std::string_view command = spaced_commands ? trim(line.substr(1)) : line.substr(1);
    const std::string_view rest = command.substr(command.find(':') + 1);
    const std::string_view value = trim(rest.substr(0, rest.find('#')));
    if (command.starts_with("COPY:")) {
      if (value.empty()) refuse("COPY names no file", "add its path");
      plan.back().tests.push_back({.line = number, .copied = std::string(value)});
    } else if (command.starts_with("ST:")) {
      const auto points = Score::parse(value);
      if (!points || *points < 0)
        refuse(quoted_excerpt(value) + " is not a number of points", "write '#ST: 20'");
      if (plan.back().line == 0 && !plan.back().tests.empty()) {
        refuse("tests stand before the first subtask",
               "start with '#ST: 0' if they give no points");
      }
      if (plan.back().line == 0) plan.pop_back();
      plan.push_back({.line = number, .points = *points});
    } else if (line.starts_with("#STNAME:")) {
      plan.back().name = value;
    } else if (line.starts_with("#STDEP:")) {
      std::ranges::move(words_of(value), std::back_inserter(plan.back().dependencies));
    }
  });
  for (std::size_t index = 0; index < plan.size(); ++index) {
    for (PlannedTest& test : plan[index].tests) {
      test.validator_arguments = {validator_input_name};
      if (plan[index].line > 0 || !spaced_commands)
        test.validator_arguments.push_back(std::to_string(index + 1));
    }
  }
  return plan;
}

}  // namespace arbitro::formats
