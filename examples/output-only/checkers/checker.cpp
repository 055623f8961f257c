// This checker gives partial points. An output must pay the amount exactly, and then scores (coins
// in the stored answer) / (coins in the output). For example, using 4 coins where 3 are enough
// earns 0.75 of the test.
#include <set>
#include <string>

#include "run_checker.hpp"

namespace {

using arbitro::LenientReader;
using arbitro::Verdict;

// Reads and checks a payment, and returns its number of coins. An error in the output gives a wrong
// answer, and an error in the stored answer gives a judge error.
int read_payment(LenientReader& reader, int amount, const std::set<int>& coins) {
  const int count = reader.read_integer("the number of coins", 1, amount);
  int paid = 0;
  for (int i = 0; i < count; ++i) {
    const int coin = reader.read_integer("a coin", 1, amount);
    if (!coins.contains(coin)) reader.fail("there is no coin of " + std::to_string(coin));
    paid += coin;
  }
  if (paid != amount) reader.fail("the coins add up to " + std::to_string(paid));
  return count;
}

Verdict check(LenientReader& input, LenientReader& output, LenientReader& answer) {
  const int amount = input.read_integer("the amount", 1, 10'000);
  std::set<int> coins;
  while (!input.at_end()) coins.insert(input.read_integer("a coin", 1, 10'000));
  const int best = read_payment(answer, amount, coins);
  const int used = read_payment(output, amount, coins);
  if (used < best) return Verdict::judge_error("the output is better than the answer");
  if (used == best) return Verdict::accept();
  return Verdict::partial(static_cast<double>(best) / used,
                          std::to_string(used) + " coins, where fewer would do");
}

}  // namespace

int main(int argc, char** argv) { return arbitro::run_checker(argc, argv, check); }
