#include "picture.hpp"
#include "run_visualizer.hpp"

int main(int argc, char** argv) { return arbitro::run_visualizer(argc, argv, board2tok::draw); }
