// The grader for C++. It is linked with each C++ submission, reads the input, calls the
// submission's best_gain() and prints the result.
#include <iostream>
#include <vector>

#include "trade.h"

int main() {
  int days = 0;
  std::cin >> days;
  std::vector<int> prices(days);
  for (int& price : prices) std::cin >> price;
  std::cout << best_gain(days, prices.data()) << '\n';
}
