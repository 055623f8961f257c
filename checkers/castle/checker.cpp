// The checker of castle scores each of the three answers separately. The logic is in
// castle_checker.hpp, where tests can call it directly.
#include "castle_checker.hpp"
#include "run_checker.hpp"

int main(int argc, char** argv) { return arbitro::run_checker(argc, argv, castle::check); }
