// Whichever day we sell on, it was best to buy at the lowest price until then.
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
