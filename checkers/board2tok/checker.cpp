// The checker of board2tok accepts any legal tiling. The logic is in board2tok_checker.hpp, where
// tests can call it directly.
#include "board2tok_checker.hpp"
#include "run_checker.hpp"

int main(int argc, char** argv) { return arbitro::run_checker(argc, argv, board2tok::check); }
