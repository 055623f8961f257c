#include "report/junit/junit.hpp"

#include <algorithm>
#include <array>
#include <pugixml.hpp>
#include <sstream>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::report {
namespace {

enum class CaseResult { passed, failure, error, skipped };

struct Case {
  std::string group;
  std::string name;
  CaseResult ending = CaseResult::passed;
  std::string type;
  std::string detail;
  std::string log;
  Duration time{};
};

struct Suite {
  std::string name;
  std::vector<std::pair<std::string, std::string>> properties;
  std::vector<Case> cases;
};

/// Escapes the characters that XML cannot represent. printable() handles control characters, but
/// leaves U+FFFE and U+FFFF, which are replaced here.
std::string xml_safe(std::string_view text) {
  return replace_all(replace_all(printable(text), "\xEF\xBF\xBE", "\\ufffe"), "\xEF\xBF\xBF",
                     "\\uffff");
}

void set(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = xml_safe(value).c_str();
}

void set_time(pugi::xml_node node, Duration time) {
  set(node, "time", fmt::format("{:.3f}", std::chrono::duration<double>(time).count()));
}

void set_totals(pugi::xml_node node, const std::vector<Case>& cases) {
  const auto count = [&](CaseResult ending) {
    return std::to_string(std::ranges::count(cases, ending, &Case::ending));
  };
  set(node, "tests", std::to_string(cases.size()));
  set(node, "failures", count(CaseResult::failure));
  set(node, "errors", count(CaseResult::error));
  set(node, "skipped", count(CaseResult::skipped));
  Duration time{};
  for (const Case& one : cases) time += one.time;
  set_time(node, time);
}

void add_case(pugi::xml_node suite, const Case& one) {
  constexpr std::array elements{"", "failure", "error", "skipped"};
  pugi::xml_node node = suite.append_child("testcase");
  set(node, "classname", one.group);
  set(node, "name", one.name);
  set_time(node, one.time);
  if (one.ending != CaseResult::passed) {
    const pugi::xml_node ending = node.append_child(elements[static_cast<std::size_t>(one.ending)]);
    const std::string text = one.type + (one.detail.empty() ? "" : ": " + one.detail);
    set(ending, "message", text.substr(0, text.find('\n')));
    if (one.ending != CaseResult::skipped) {
      set(ending, "type", one.type);
      ending.text() = xml_safe(text).c_str();
    }
  }
  if (!one.log.empty()) node.append_child("system-out").text() = xml_safe(one.log).c_str();
}

std::string document_of(const std::vector<Suite>& suites) {
  pugi::xml_document document;
  const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  set(declaration, "version", "1.0");
  set(declaration, "encoding", "UTF-8");
  pugi::xml_node root = document.append_child("testsuites");
  std::vector<Case> all;
  for (const Suite& suite : suites) {
    pugi::xml_node node = root.append_child("testsuite");
    set(node, "name", suite.name);
    set_totals(node, suite.cases);
    pugi::xml_node properties;
    if (!suite.properties.empty()) properties = node.append_child("properties");
    for (const auto& [name, value] : suite.properties) {
      const pugi::xml_node property = properties.append_child("property");
      set(property, "name", name);
      set(property, "value", value);
    }
    for (const Case& one : suite.cases) add_case(node, one);
    all.insert(all.end(), suite.cases.begin(), suite.cases.end());
  }
  set_totals(root, all);
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

CaseResult case_result_of(Verdict verdict) {
  if (verdict == Verdict::AC) return CaseResult::passed;
  if (verdict == Verdict::JE) return CaseResult::error;
  return verdict == Verdict::SKIP ? CaseResult::skipped : CaseResult::failure;
}

std::string lines_of(const std::vector<Diagnostic>& diagnostics) {
  std::string lines;
  for (const Diagnostic& diagnostic : diagnostics) lines += to_string(diagnostic) + "\n";
  return lines;
}

Suite suite_of(const VerifiedProblem& problem) {
  const Verification& verification = problem.verification;
  const std::string& name = verification.problem;
  if (!problem.error.empty())
    return {name, {}, {{name, "package", CaseResult::error, "JE", problem.error}}};
  Suite suite{name};
  suite.cases.push_back({name, "package",
                         verification.faults.empty() ? CaseResult::passed : CaseResult::failure,
                         "fault", lines_of(verification.faults), lines_of(verification.warnings)});
  for (const auto& [report, surprises] : verification.solutions) {
    Case one{name + ".solutions", report.submission,
             surprises.empty() ? CaseResult::passed : CaseResult::failure, "surprise"};
    for (const Surprise& surprise : surprises) one.detail += to_string(surprise.diagnostic) + "\n";
    for (const TestResult& test : report.tests) one.time += test.measured.cpu;
    suite.cases.push_back(std::move(one));
  }
  return suite;
}

}  // namespace

std::string to_junit(const Report& report) {
  const std::string& name = report.problem;
  Suite suite{name, {{"submission", report.submission}, {"verdict", to_string(report.verdict)}}};
  if (report.verdict != Verdict::JE)
    suite.properties.emplace_back("score", report.score.rounded(6));
  if (!report.unbounded && !report.subtasks.empty())
    suite.properties.emplace_back("max_score", report.max_score.rounded(6));
  if (!report.compile.ok) {
    suite.cases.push_back({name, "compile", CaseResult::failure, "CE", report.compile.log});
  } else if (!report.language.empty()) {
    suite.cases.push_back({.group = name, .name = "compile", .log = report.compile.log});
  }
  std::vector<std::string> groups(report.tests.size());
  for (const SubtaskResult& subtask : report.subtasks) {
    for (const std::size_t test : subtask.tests) {
      if (groups[test].empty()) groups[test] = "." + subtask.name;
    }
  }
  for (std::size_t i = 0; i < report.tests.size(); ++i) {
    const TestResult& test = report.tests[i];
    const Verdict verdict = test.judgement.verdict;
    suite.cases.push_back({name + groups[i], test.name, case_result_of(verdict), to_string(verdict),
                           test.judgement.message, test.errors, test.measured.cpu});
  }
  // The overall verdict may be a failure or error that no single test shows. Add a case for it, so
  // that the CI server does not report success.
  const CaseResult whole = case_result_of(report.verdict);
  if (whole != CaseResult::passed && std::ranges::count(suite.cases, whole, &Case::ending) == 0) {
    suite.cases.push_back(
        {name, "score", whole, to_string(report.verdict),
         whole == CaseResult::error ? report.fault : report.score.rounded() + " points"});
  }
  return document_of({suite});
}

std::string to_junit(const std::vector<VerifiedProblem>& problems) {
  std::vector<Suite> suites;
  std::ranges::transform(problems, std::back_inserter(suites), suite_of);
  return document_of(suites);
}

}  // namespace arbitro::report
