#include "contest/contest.hpp"

#include <array>
#include <set>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "model/assignments.hpp"

namespace arbitro::contest {

std::string problem_slug_of(const std::string& key) { return key.substr(key.find('/') + 1); }

std::string contest_slug_of(const std::string& key) {
  return contains(key, "/") ? key.substr(0, key.find('/')) : main_slug;
}

bool has_grades(const Contest& contest) {
  const ProblemRules none;
  return contest.kind == Kind::course ||
         std::ranges::any_of(contest.problems,
                             [&](const ContestProblem& problem) { return problem.rules != none; });
}

void require_assignment(const Contest& contest, const std::string& assignment) {
  if (std::ranges::count(contest.problems, assignment, &ContestProblem::assignment) > 0) return;
  const std::vector<std::string> names =
      assignments_of(contest.problems, &ContestProblem::assignment);
  throw UsageError(contest.slug + " has no assignment " + quoted_excerpt(assignment) +
                   (names.empty() ? "" : "; " + suggest(assignment, names)));
}

std::vector<std::string> slugs_in(const Contest& contest, const std::string& assignment) {
  require_assignment(contest, assignment);
  std::vector<std::string> slugs;
  for (const ContestProblem& problem : contest.problems) {
    if (problem.assignment() == assignment) slugs.push_back(problem.slug);
  }
  return slugs;
}

Phase phase_at(const Settings& contest, Instant time) {
  if (contest.start && time < *contest.start) return Phase::before;
  if (contest.end && time >= *contest.end) return Phase::over;
  return contest.freeze && time >= *contest.freeze ? Phase::frozen : Phase::running;
}

std::string to_string(Phase phase) {
  constexpr std::array names{"before", "running", "frozen", "over"};
  return names[static_cast<std::size_t>(phase)];
}

std::string to_string(Scoring scoring) {
  constexpr std::array names{"ioi", "icpc", "fastest"};
  return names[static_cast<std::size_t>(scoring)];
}

std::string to_string(Kind kind) {
  constexpr std::array names{"contest", "course", "archive"};
  return names[static_cast<std::size_t>(kind)];
}

std::string to_string(Admission admission) {
  constexpr std::array names{"everyone", "enrolled", "code", "open"};
  return names[static_cast<std::size_t>(admission)];
}

std::string to_string(Feedback feedback) {
  constexpr std::array names{"tests", "subtasks", "verdict"};
  return names[static_cast<std::size_t>(feedback)];
}

std::string to_string(Role role) {
  constexpr std::array names{"visitor", "outsider", "contestant", "assistant", "owner", "admin"};
  return names[static_cast<std::size_t>(role)];
}

std::optional<Role> member_role_named(const std::string& name) {
  for (const Role role : {Role::contestant, Role::assistant, Role::owner}) {
    if (to_string(role) == name) return role;
  }
  return std::nullopt;
}

std::string default_label(std::size_t index) {
  constexpr std::size_t letters = 26;
  return (index < letters ? "" : default_label(index / letters - 1)) +
         static_cast<char>('A' + index % letters);
}

std::string free_label(const std::vector<ContestProblem>& problems) {
  std::set<std::string> taken;
  for (const ContestProblem& problem : problems) taken.insert(upper_case(problem.label));
  std::size_t index = 0;
  while (taken.contains(default_label(index))) ++index;
  return default_label(index);
}

Contest practice_contest(const std::vector<std::string>& slugs) {
  Contest contest;
  contest.title = "Practice";
  contest.kind = Kind::archive;
  contest.registration = true;
  for (const std::string& slug : slugs) {
    ContestProblem& problem = contest.problems.emplace_back();
    problem.slug = problem.package = slug;
    problem.label = default_label(contest.problems.size() - 1);
  }
  return contest;
}

}  // namespace arbitro::contest
