// Try each day as the day to sell. The best day to buy is then the cheapest day so far, so one pass
// that tracks the lowest price is enough.
#include "trade.h"

int best_gain(int days, const int* prices) {
  int lowest = prices[0];
  int best = 0;
  for (int day = 1; day < days; ++day) {
    if (prices[day] < lowest) lowest = prices[day];
    if (prices[day] - lowest > best) best = prices[day] - lowest;
  }
  return best;
}
