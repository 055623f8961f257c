#pragma once

// The most that buying on one day, and selling on that day or later, can gain.
int best_gain(int days, const int* prices);
