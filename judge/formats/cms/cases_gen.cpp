// Parses gen/cases.gen, the list of tests that task-maker reads in preference to gen/GEN.

#include <algorithm>
#include <map>
#include <optional>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/cms/plan.hpp"
#include "formats/lines.hpp"

namespace arbitro::formats {
namespace {

using Words = std::vector<std::string>;
using Variables = std::map<std::string, std::string>;

/// Builds a Plan from the lines of cases.gen. A line that starts with ':' is a command, and any
/// other line gives the arguments for one run of the current generator.
class CasesReader {
 public:
  explicit CasesReader(const Path& file) : file_(file) {}

  void take(std::string_view line, int number) {
    line_ = number;
    line = trim(line.substr(0, line.find('#')));
    if (line.empty()) return;
    if (!line.starts_with(':')) {
      add_generated(generators_.current, line);
      return;
    }
    const auto [command, rest] = first_word(line.substr(1));
    if (command == "GEN") {
      declare_or_select(words_of(rest), generators_);
    } else if (command == "VAL") {
      declare_or_select(words_of(rest), validators_);
    } else if (command == "SUBTASK") {
      open_subtask(rest);
    } else if (command == "STDEP") {
      std::ranges::move(words_of(rest), std::back_inserter(subtask().dependencies));
    } else if (command == "CONSTRAINT") {
      constraints_.emplace_back(rest);
      if (plan_.empty()) general_constraints_ = constraints_.size();
    } else if (command == "COPY" && !rest.empty()) {
      add({.copied = std::string(rest)}, automatic_variables());
    } else if (command == "RUN") {
      const auto [name, arguments] = first_word(rest);
      add_generated(name, arguments);
    } else {
      refuse("unknown command " + quoted_excerpt(line),
             "use GEN, VAL, SUBTASK, STDEP, CONSTRAINT, COPY or RUN");
    }
  }

  Plan finish() { return std::move(plan_); }

 private:
  struct Declared {
    std::string path;
    Words parameters;
  };
  struct Programs {
    std::map<std::string, Declared> declared;
    /// The program that each subtask starts with: the one named "default", or else the first
    /// declared.
    std::string default_name = "default";
    std::string current;
  };

  static std::pair<std::string, std::string_view> first_word(std::string_view text) {
    text = trim(text);
    const std::size_t length = std::ranges::find_if(text, is_blank) - text.begin();
    return {std::string(text.substr(0, length)), trim(text.substr(length))};
  }

  [[noreturn]] void refuse(std::string message, std::string remedy) const {
    throw PackageError(Diagnostic{file_, line_, std::move(message), std::move(remedy)});
  }

  PlannedSubtask& subtask() {
    if (plan_.empty()) refuse("this stands before the first subtask", "add ': SUBTASK 100' above");
    return plan_.back();
  }

  const Declared& declared(const Programs& programs, const std::string& name) const {
    const auto found = programs.declared.find(name);
    if (found == programs.declared.end())
      refuse(quoted_excerpt(name) + " is not declared", "declare it, with its path, above");
    return found->second;
  }

  void declare_or_select(const Words& words, Programs& programs) {
    if (words.empty()) refuse("a name is missing", "write the name, and to declare it, its path");
    const std::string& name = words[0];
    if (words.size() == 1) {
      declared(programs, programs.current = name);
      return;
    }
    if (programs.declared.contains(name))
      refuse(quoted_excerpt(name) + " is declared twice", "rename one of the two");
    if (programs.declared.empty() || name == "default") programs.default_name = name;
    programs.declared[name] = {words[1], {words.begin() + 2, words.end()}};
  }

  void open_subtask(std::string_view text) {
    const auto [written, name] = first_word(text);
    const auto points = Score::parse(written);
    if (!points || *points < 0)
      refuse(quoted_excerpt(written) + " is not a number of points", "write ': SUBTASK 20 name'");
    plan_.push_back({.line = line_, .points = *points, .name = join(words_of(name), "")});
    generators_.current = generators_.default_name;
    validators_.current = validators_.default_name;
    constraints_.resize(general_constraints_);
  }

  Variables automatic_variables() {
    return {{"$ST_NAME", subtask().name},
            {"$INPUT", validator_input_name},
            {"$ST_NUM", std::to_string(plan_.size() - 1)}};
  }

  std::string value_of(const std::string& word, const Variables& variables) const {
    if (!word.starts_with('$')) return word;
    const auto found = variables.find(word);
    if (found == variables.end())
      refuse(quoted_excerpt(word) + " has no value here",
             "name it among the generator's parameters");
    return found->second;
  }

  void enforce(const std::string& constraint, const Variables& variables) const {
    std::string_view rest = constraint;
    std::optional<Score> left;
    std::string relation;
    while (!rest.empty()) {
      const std::size_t end = std::min(rest.find_first_of("<>="), rest.size());
      const std::string operand(trim(rest.substr(0, end)));
      // The constraint does not apply if the generator lacks this parameter, or if the parameter's
      // value is not a number.
      if (operand.starts_with('$') &&
          (!variables.contains(operand) || !Score::parse(variables.at(operand))))
        return;
      const auto right = Score::parse(value_of(operand, variables));
      const bool holds = right && (!left || (*left < *right && contains(relation, "<")) ||
                                   (*left > *right && contains(relation, ">")) ||
                                   (*left == *right && contains(relation, "=")));
      if (!holds)
        refuse("this test breaks the constraint " + quoted_excerpt(constraint),
               "mend one of the two");
      const std::size_t next = std::min(rest.find_first_not_of("<>=", end), rest.size());
      left = right;
      relation = rest.substr(end, next - end);
      rest.remove_prefix(next);
    }
  }

  void add_generated(const std::string& name, std::string_view text) {
    Variables variables = automatic_variables();
    const Declared& generator = declared(generators_, name);
    const auto arguments = split_words(text);
    if (!arguments) refuse("a quote is never closed", "close it");
    for (std::size_t i = 0; i < std::min(generator.parameters.size(), arguments->size()); ++i) {
      variables["$" + generator.parameters[i]] = (*arguments)[i];
    }
    for (const std::string& constraint : constraints_) enforce(constraint, variables);
    add({.generator = generator.path, .arguments = *arguments}, variables);
  }

  void add(PlannedTest test, const Variables& variables) {
    test.line = line_;
    Words parameters{"$INPUT", "$ST_NUM"};
    if (const auto validator = validators_.declared.find(validators_.current);
        validator != validators_.declared.end()) {
      test.validator = validator->second.path;
      if (!validator->second.parameters.empty()) parameters = validator->second.parameters;
    }
    for (const std::string& word : parameters) {
      // In a validator's parameters, a variable may be written without its dollar sign.
      const bool is_variable = variables.contains("$" + word);
      test.validator_arguments.push_back(value_of(is_variable ? "$" + word : word, variables));
    }
    subtask().tests.push_back(std::move(test));
  }

  const Path& file_;
  int line_ = 0;
  Plan plan_;
  Programs generators_;
  Programs validators_;
  std::vector<std::string> constraints_;
  /// The number of leading entries of `constraints_` that apply to every subtask.
  std::size_t general_constraints_ = 0;
};

}  // namespace

Plan read_cases_gen(const Path& file, std::string_view text) {
  CasesReader reader(file);
  for_each_line(text, [&](std::string_view line, int number) { reader.take(line, number); });
  return reader.finish();
}

}  // namespace arbitro::formats
