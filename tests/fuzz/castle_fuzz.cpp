#include "base/text/text.hpp"
#include "castle_checker.hpp"
#include "castle_oracle.hpp"
#include "checker_trial.hpp"

namespace fuzz {
namespace {

oracle::Plan plan_of(const castle::Castle& castle) {
  oracle::Plan plan{castle.rows(), castle.columns(), {}};
  const auto number = [&](castle::Module module) {
    return module.row * plan.columns + module.column;
  };
  for (const castle::Wall& wall : castle.inner_places()) {
    plan.passages.push_back(
        {number(wall.module), number(wall.behind()), wall.side.letter == 'E', !castle.has(wall)});
  }
  return plan;
}

double deserved(const castle::Castle& castle, Texts lines) {
  if (lines.size() > 3 || words_in(lines).size() > 5) return 0;
  for (std::string& line : lines) {
    if (line[0] != ' ' && line[0] != '\t') line = arbitro::join(words_in({line}), " ");
  }
  lines.resize(3);
  const oracle::Plan plan = plan_of(castle);
  const oracle::Measures right = oracle::measure(plan);
  // Finding the best walls is slow, so it is skipped unless there are three words to name a wall.
  const bool is_best =
      words_in({lines[2]}).size() == 3 && oracle::best_walls(plan).contains(lines[2]);
  return (lines[0] == std::to_string(right.rooms) ? 0.25 : 0) +
         (lines[1] == std::to_string(right.largest) ? 0.25 : 0) + (is_best ? 0.5 : 0);
}

}  // namespace

void try_input(std::string_view input) {
  try_checker(input, "castle", castle::check, castle::read_castle, deserved);
}

}  // namespace fuzz
