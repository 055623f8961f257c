// The input is the texts of a problem's rules, as a form holds them, with a '|' between them. They
// are in the alphabetical order of their keys.

#include "base/text/encoding.hpp"
#include "contest/rules_reader.hpp"
#include "target.hpp"

namespace fuzz {
namespace {

namespace contest = arbitro::contest;

void check_penalty(const contest::LatePenalty& penalty) {
  using namespace std::chrono_literals;
  arbitro::Score earlier;
  for (const arbitro::Milliseconds delay : {0h, 1h, 25h, 1'000'000h}) {
    const arbitro::Score lost = penalty.after(delay);
    require(lost > 0 && lost >= earlier && lost <= 1, "later work loses more, but at most all");
    earlier = lost;
  }
}

}  // namespace

void try_input(std::string_view input) {
  contest::SettingTexts texts = contest::texts_of(contest::ProblemRules());
  for (auto& [key, text] : texts) text = take_until(input, '|');
  contest::ProblemRules rules;
  try {
    rules = contest::rules_from(texts);
  } catch (const arbitro::PackageError& error) {
    require(arbitro::printable(error.what()) == error.what(), "a message is printable");
    return;
  }
  require(contest::rules_from(contest::texts_of(rules)) == rules,
          "rules are read back as they were written");
  if (rules.late_penalty) check_penalty(*rules.late_penalty);
}

}  // namespace fuzz
