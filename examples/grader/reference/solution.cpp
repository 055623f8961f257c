// Whichever day we buy on, it is best to sell at the highest price from then on.
#include <algorithm>

#include "trade.h"

int best_gain(int days, const int* prices) {
  int highest = 0;
  int best = 0;
  for (int day = days - 1; day >= 0; --day) {
    highest = std::max(highest, prices[day]);
    best = std::max(best, highest - prices[day]);
  }
  return best;
}
