#include "model/gradebook.hpp"

#include <array>

namespace arbitro::inline model {

std::string to_string(AttemptPolicy policy) {
  constexpr std::array names{"best", "last", "best-per-subtask"};
  return names[static_cast<std::size_t>(policy)];
}

std::optional<Score> total_of(const Gradebook::Student& student) {
  Score total;
  for (const Grade& grade : student.grades) {
    if (grade.is_unknown()) return std::nullopt;
    total = total + grade.score;
  }
  return total;
}

Score max_total(const Gradebook& gradebook) {
  Score total;
  for (const Gradebook::Problem& problem : gradebook.problems) total = total + problem.max_score;
  return total;
}

}  // namespace arbitro::inline model
