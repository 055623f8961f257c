#include "run_validator.hpp"

void validate(const arbitro::Arguments& arguments, arbitro::StrictReader& input) {
  input.read_line("the title");
  input.read_word("the code", "abcdef");
  input.read_space();
  const int rows = input.read_integer("rows", 1, arguments.integer("max-rows", 1, 30, 30));
  input.read_space();
  const int columns = input.read_integer("columns", 1, 30);
  input.read_space();
  input.read_decimal("the dusk", 0, 1, 9);
  input.read_newline();
  int lamps = 0;
  for (int row = 0; row < rows; ++row) {
    if (input.at_end()) input.fail("a row is missing");
    for (int column = 0; column < columns; ++column) {
      if (column > 0) input.read_space();
      lamps += input.read_integer("a brightness", 0, 999) > 0;
    }
    input.read_newline();
  }
  input.read_end();
  if (lamps == 0) throw arbitro::InvalidInput("there is no lamp");
}

int main(int argc, char** argv) {
  return arbitro::run_validator(argc, argv, {"max-rows"}, validate);
}
