// Linked with each submission in C++.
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
