// Generates a castle with every possible wall, so each module is a room and all inner walls tie for
// the best. This defeats solutions whose array of rooms is too small.

#include "castle_generator.hpp"

int main(int argc, char** argv) {
  return castle::run_generator(argc, argv, {"rows", "cols"},
                               [](const arbitro::Arguments&, castle::Castle&) {});
}
