#include "contest/contest.hpp"

#include <array>

namespace arbitro::contest {

Phase phase_at(const Contest& contest, Instant time) {
  if (contest.start && time < *contest.start) return Phase::before;
  if (contest.end && time >= *contest.end) return Phase::over;
  return contest.freeze && time >= *contest.freeze ? Phase::frozen : Phase::running;
}

bool counts_at(const Contest& contest, Instant time) {
  const Phase phase = phase_at(contest, time);
  return phase == Phase::running || phase == Phase::frozen;
}

std::string to_string(Phase phase) {
  constexpr std::array names{"before", "running", "frozen", "over"};
  return names[static_cast<std::size_t>(phase)];
}

std::string to_string(Scoring scoring) {
  constexpr std::array names{"ioi", "icpc", "fastest"};
  return names[static_cast<std::size_t>(scoring)];
}

std::string default_label(std::size_t index) {
  constexpr std::size_t letters = 26;
  return (index < letters ? "" : default_label(index / letters - 1)) +
         static_cast<char>('A' + index % letters);
}

Contest practice_contest(const std::vector<std::string>& slugs) {
  Contest contest;
  contest.title = "Practice";
  contest.registration = true;
  for (const std::string& slug : slugs) {
    ContestProblem& problem = contest.problems.emplace_back();
    problem.slug = problem.package = slug;
    problem.label = default_label(contest.problems.size() - 1);
  }
  return contest;
}

}  // namespace arbitro::contest
