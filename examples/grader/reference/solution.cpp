// Try each day as the day to buy. The best day to sell is then the most expensive day from that day
// on, so one backward pass that tracks the highest price is enough.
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
