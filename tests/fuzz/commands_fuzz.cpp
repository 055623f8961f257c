// The input is a validator's text, and then a generator's arguments on each further line. They are
// varied as `strengthen` would.

#include "base/text/text.hpp"
#include "strengthening/variation.hpp"
#include "target.hpp"

namespace fuzz {

void try_input(std::string_view input) {
  namespace strengthening = arbitro::strengthening;
  strengthening::Dice dice(input.size());
  const std::set<std::int64_t> bounds = strengthening::numbers_in(take_until(input, '\n'));
  for (const std::int64_t bound : bounds)
    require(bound >= 2 && bound <= 1'000'000'000'000'000'000, "a bound is from 2 to 10^18");

  const arbitro::Program generator{.files = {"generator.cpp"}};
  std::vector<strengthening::GeneratorLine> lines;
  while (!input.empty()) lines.push_back({&generator, arbitro::words_of(take_until(input, '\n'))});
  strengthening::LineVariation variation(lines, bounds, false);
  for (const strengthening::GeneratorLine& line : lines) {
    for (const auto& changed :
         {variation.varied(variation.enlarged(line, dice), dice), variation.reduced(line, dice)}) {
      require(changed.arguments.size() == line.arguments.size(), "no argument is added or lost");
      for (std::size_t place = 0; place < line.arguments.size(); ++place) {
        const std::string& word = line.arguments[place];
        const bool is_option =
            word.starts_with("--") && word.find_first_of("=0123456789") == std::string::npos;
        require(!is_option || changed.arguments[place] == word, "an option keeps its name");
      }
      variation.avoid(changed);
    }
  }
}

}  // namespace fuzz
