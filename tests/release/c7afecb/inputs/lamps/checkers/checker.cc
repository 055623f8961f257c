#include "rules.hh"

int main(int argc, char** argv) { return arbitro::run_checker(argc, argv, check); }
