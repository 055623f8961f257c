// Generates a board whose bare cell is at the position given by --row and --col.

#include "board2tok_generator.hpp"

namespace {

board2tok::Cell choose_hole(const arbitro::Arguments& arguments, int last) {
  return {arguments.integer("row", 0, last), arguments.integer("col", 0, last)};
}

}  // namespace

int main(int argc, char** argv) {
  return board2tok::run_generator(argc, argv, {"k", "row", "col"}, choose_hole);
}
