// The grader for C. It is linked with each C submission, reads the input, calls the submission's
// best_gain() and prints the result.
#include <stdio.h>
#include <stdlib.h>

#include "trade.h"

static int read_number(void) {
  char word[16];
  if (scanf("%15s", word) != 1) exit(1);
  return (int)strtol(word, NULL, 10);
}

int main(void) {
  int prices[1000];
  const int days = read_number();
  for (int day = 0; day < days; ++day) prices[day] = read_number();
  printf("%d\n", best_gain(days, prices));
}
