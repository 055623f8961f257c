// The checker of park accepts any placement of trees that obeys the rules, written as a grid of
// letters, a grid of 0s and 1s, or a list of coordinates. The logic is in judgement.hpp.
#include "judgement.hpp"
#include "run_checker.hpp"

int main(int argc, char** argv) { return arbitro::run_checker(argc, argv, park::check); }
