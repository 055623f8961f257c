// Reads a Kattis package's example submissions. Their expected results come from the names of their
// folders and from submissions.yaml.

#include <fnmatch.h>

#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/kattis/problem.hpp"

namespace arbitro::formats {
namespace {

/// Converts names of the four Kattis verdicts into the Arbitro verdicts that they cover. For
/// example, "RTE" covers RTE, MLE and OLE. Unknown names are ignored.
std::set<Verdict> verdicts_covered_by(const std::vector<std::string>& names) {
  using enum Verdict;
  const std::map<std::string, std::set<Verdict>> covered{
      {"AC", {AC, PA}}, {"WA", {WA, OLE}}, {"TLE", {TLE}}, {"RTE", {RTE, MLE, OLE}}};
  std::set<Verdict> verdicts;
  for (const std::string& name : names) {
    if (covered.contains(name)) verdicts.insert(covered.at(name).begin(), covered.at(name).end());
  }
  return verdicts;
}

/// Returns whether `path`, or one of its parent folders, matches a glob that may use * and {a,b}.
bool matches(const std::string& pattern, const std::string& path) {
  constexpr std::size_t max_expansions = 10'000;
  std::vector<std::string> open{replace_all(pattern, "[", "\\[")};
  for (std::size_t tried = 0; !open.empty() && tried < max_expansions; ++tried) {
    const std::string next = std::move(open.back());
    open.pop_back();
    const std::size_t end = next.find('}');
    const std::size_t start = next.rfind('{', end);
    if (end == std::string::npos || start == std::string::npos) {
      if (fnmatch(next.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0) return true;
      continue;
    }
    for (std::size_t from = start + 1; from <= end;) {
      const std::size_t to = next.find_first_of(",}", from);
      open.push_back(next.substr(0, start).append(trim(next.substr(from, to - from))) +
                     next.substr(end + 1));
      from = to + 1;
    }
  }
  return false;
}

ResultConstraint constraint_of_folder(const std::string& folder) {
  const std::map<std::string, std::pair<std::vector<std::string>, std::vector<std::string>>>
      defaults{{"accepted", {{"AC"}, {}}},
               {"rejected", {{}, {"RTE", "TLE", "WA"}}},
               {"wrong_answer", {{"AC", "WA"}, {"WA"}}},
               {"time_limit_exceeded", {{"AC", "TLE"}, {"TLE"}}},
               {"run_time_error", {{"AC", "RTE"}, {"RTE"}}},
               {"brute_force", {{"AC", "RTE", "TLE"}, {"RTE", "TLE"}}}};
  const auto found = defaults.find(folder);
  if (found == defaults.end()) return {};
  return {.permitted = verdicts_covered_by(found->second.first),
          .required = verdicts_covered_by(found->second.second)};
}

/// Applies the rules in submissions.yaml to one submission.
class RuleReader {
 public:
  RuleReader(const Problem& problem, YamlReader& reader, Solution& solution)
      : problem_(problem), reader_(reader), solution_(solution) {}

  void read(const YamlNode& rules) {
    const std::string& folder = solution_.expected.label;
    const YamlNode none;
    const YamlNode* of_folder = rules.find(folder);
    read_entry(of_folder != nullptr ? *of_folder : none, constraint_of_folder(folder));
    for (const YamlNode& entry : reader_.entries(&rules)) {
      if (&entry != of_folder && matches(entry.key, solution_.program.title)) read_entry(entry, {});
    }
    solution_.timed_tests.assign(timed_.begin(), timed_.end());
  }

 private:
  std::optional<std::set<Verdict>> read_verdicts(const YamlNode* node) {
    const auto names = reader_.texts(node);
    if (!names) return std::nullopt;
    for (const std::string& name : *names) {
      if (verdicts_covered_by({name}).empty())
        reader_.add_error(*node, quoted_excerpt(name) + " is not a verdict",
                          "use AC, WA, TLE or RTE");
    }
    return verdicts_covered_by(*names);
  }

  void add_constraint(const YamlNode& keys, ResultConstraint constraint, bool timed) {
    assign_if(constraint.permitted, read_verdicts(keys.find("permitted")));
    assign_if(constraint.required, read_verdicts(keys.find("required")));
    assign_if(constraint.message, reader_.text(keys.find("message")));
    if (const auto bounds = YamlReader::items(keys.find("score")); !bounds.empty()) {
      constraint.min_score = reader_.parsed(bounds.front(), "a number", Score::parse);
      constraint.max_score = reader_.parsed(bounds.back(), "a number", Score::parse);
      if (!constraint.where.empty() && constraint.where != "secret" &&
          std::ranges::count(problem_.subtasks, constraint.where, &Subtask::name) == 0) {
        reader_.add_error(keys, "only a group has a score", "name one group");
      }
    }
    const YamlNode* use = keys.find("use_for_time_limit");
    if (use != nullptr && use->text == "lower" && constraint.permitted.empty())
      constraint.permitted = verdicts_covered_by({"AC", "WA", "RTE"});
    if (use != nullptr && use->text == "upper") constraint.required = {Verdict::TLE};
    if (timed && is_timed(keys) && !constraint.permitted.empty() &&
        !constraint.permitted.contains(Verdict::TLE))
      timed_.insert(constraint.tests.begin(), constraint.tests.end());
    solution_.expected.constraints.push_back(std::move(constraint));
  }

  static bool is_timed(const YamlNode& keys) {
    const YamlNode* use = keys.find("use_for_time_limit");
    return use == nullptr || lower_case(use->text) != "false";
  }

  void read_entry(const YamlNode& entry, ResultConstraint whole) {
    Program& program = solution_.program;
    if (const auto code = reader_.text(entry.find("language")))
      program.language = plain_kattis_language(*code);
    assign_if(program.entry, reader_.text(entry.find("entrypoint")));
    whole.tests = every_test(problem_);
    add_constraint(entry, std::move(whole), true);
    const std::vector<std::string> known{"permitted",          "required", "score",      "message",
                                         "use_for_time_limit", "language", "entrypoint", "authors",
                                         "model_solution"};
    for (const YamlNode& part : reader_.entries(&entry)) {
      if (std::ranges::count(known, part.key) > 0) continue;
      ResultConstraint constraint{.where = kattis_group_name(part.key),
                                  .tests = every_test(problem_)};
      std::erase_if(constraint.tests, [&](std::size_t test) {
        return !matches(part.key, problem_.tests[test].name);
      });
      if (constraint.tests.empty() && part.kind != YamlNode::Kind::map)
        reader_.add_error(part, "unknown key " + quoted_excerpt(part.key),
                          suggest(part.key, known));
      if (!constraint.tests.empty() && reader_.is_map(&part, known))
        add_constraint(part, std::move(constraint), is_timed(entry));
    }
  }

  const Problem& problem_;
  YamlReader& reader_;
  Solution& solution_;
  std::set<std::size_t> timed_;
};

/// Returns the verdicts listed in the source's @EXPECTED_RESULTS@ comment. This DOMjudge convention
/// can be more specific than the name of the submission's folder.
std::set<Verdict> verdicts_in_comment(const std::string& source) {
  const std::size_t start = source.find("@EXPECTED_RESULTS@");
  if (start == std::string::npos) return {};
  const std::string line = upper_case(source.substr(start, source.find('\n', start) - start));
  std::vector<std::string> names;
  for (const auto& [word, name] : {std::pair("CORRECT", "AC"),
                                   {"ACCEPTED", "AC"},
                                   {"WRONG", "WA"},
                                   {"OUTPUT", "WA"},
                                   {"TIME", "TLE"},
                                   {"RUN", "RTE"}}) {
    if (contains(replace_all(line, "RUN_TIME", "RUN"), word)) names.emplace_back(name);
  }
  return verdicts_covered_by(names);
}

/// Sets the solution's expected overall verdict from its DOMjudge comment or its folder's name, as
/// the legacy format does. Returns false if neither gives a verdict.
bool expect_by_final_verdict(const KattisProblem& kattis, Solution& solution) {
  const std::map<std::string, std::vector<std::string>> verdicts{
      {"accepted", {"AC"}},           {"partially_accepted", {"AC"}},
      {"wrong_answer", {"WA"}},       {"time_limit_exceeded", {"TLE"}},
      {"run_time_error", {"RTE"}},    {"rejected", {"WA", "TLE", "RTE"}},
      {"brute_force", {"TLE", "RTE"}}};
  Expectation& expected = solution.expected;
  const Path& path = solution.program.files[0];
  if (is_file(path)) expected.group_verdicts = verdicts_in_comment(kattis.folder.text_of(path));
  if (expected.group_verdicts.empty() && verdicts.contains(expected.label))
    expected.group_verdicts = verdicts_covered_by(verdicts.at(expected.label));
  if (expected.label == "accepted" && expected.group_verdicts == verdicts_covered_by({"AC"}))
    solution.timed_tests = every_test(kattis.problem);
  return !expected.group_verdicts.empty();
}

}  // namespace

void read_kattis_submissions(KattisProblem& kattis) {
  Problem& problem = kattis.problem;
  const Path root = kattis.folder / "submissions";
  const YamlNode rules = kattis.folder.yaml_of(root / "submissions.yaml");
  YamlReader reader(root / "submissions.yaml");
  const bool by_rules =
      !kattis.uses_legacy_grading &&
      (kattis.version == KattisProblem::Version::final || kattis.scoring || is_file(reader.file()));
  for (const std::string& folder : folder_names_in(root)) {
    if (!is_kattis_name(folder)) continue;
    for (const Path& path : kattis_programs(root / folder)) {
      Solution solution{kattis.folder.program_at(path),
                        {.label = folder,
                         .expects_partial_score = folder == "partially_accepted",
                         .may_fail = folder != "accepted"}};
      solution.program.title = folder + "/" + path.filename().string();
      if (by_rules) {
        RuleReader(problem, reader, solution).read(rules);
        reader.throw_if_any();
      } else if (!expect_by_final_verdict(kattis, solution)) {
        problem.setter_warnings.push_back(
            {path, 0, "this is not tried: the format gives its folder no meaning"});
        continue;
      }
      problem.solutions.push_back(std::move(solution));
    }
  }
  // The first solution produces the answers for inputs that the user supplies. Put first a solution
  // that is correct, and preferably in C++, which is sure to run.
  std::ranges::stable_sort(problem.solutions, {}, [](const Solution& solution) {
    const Path extension = solution.program.files[0].extension();
    return std::pair(solution.expected.may_fail,
                     !solution.expected.may_fail && extension != ".cpp" && extension != ".cc");
  });
}

}  // namespace arbitro::formats
