// Several pairs may be equally close, so the output cannot simply be compared with the stored
// answer. This checker computes the difference of each file's pair, and accepts the output if the
// two differences are equal.
#include <cstdlib>
#include <string>
#include <vector>

#include "run_checker.hpp"

namespace {

using arbitro::LenientReader;
using arbitro::Verdict;

// Reads two positions, and returns the difference between the numbers there. This is used for both
// the output and the stored answer. The reader knows which file it holds, so an error in the output
// gives a wrong answer, and an error in the stored answer gives a judge error.
int read_distance(LenientReader& reader, const std::vector<int>& numbers) {
  const int n = static_cast<int>(numbers.size());
  const int first = reader.read_integer("the first position", 1, n);
  const int second = reader.read_integer("the second position", 1, n);
  if (first == second) reader.fail("the two positions are the same");
  return std::abs(numbers[first - 1] - numbers[second - 1]);
}

Verdict check(LenientReader& input, LenientReader& output, LenientReader& answer) {
  std::vector<int> numbers(input.read_integer("n", 2, 100'000));
  for (int& number : numbers) number = input.read_integer("a number", 0, 1'000'000'000);
  const int best = read_distance(answer, numbers);
  const int found = read_distance(output, numbers);
  if (found < best) return Verdict::judge_error("the output is better than the answer");
  if (found == best) return Verdict::accept();
  return Verdict::reject("these numbers differ by " + std::to_string(found) +
                         ", but two others differ by " + std::to_string(best));
}

}  // namespace

int main(int argc, char** argv) { return arbitro::run_checker(argc, argv, check); }
