#pragma once

// Returns the maximum profit from buying on one day and selling on the same day or later.
int best_gain(int days, const int* prices);
