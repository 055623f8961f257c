// Generates a board whose bare cell is in the corner given by --corner: nw, ne, sw or se.

#include <string>

#include "board2tok_generator.hpp"

namespace {

board2tok::Cell choose_hole(const arbitro::Arguments& arguments, int last) {
  const std::string corner = arguments.choice("corner", {"nw", "ne", "sw", "se"});
  return {corner[0] == 'n' ? 0 : last, corner[1] == 'w' ? 0 : last};
}

}  // namespace

int main(int argc, char** argv) {
  return board2tok::run_generator(argc, argv, {"k", "corner"}, choose_hole);
}
