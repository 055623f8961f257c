// The checker of castle. It solves the castle itself, and never reads the stored answer.
//
// An output has three answers, one per line: the number of rooms (25% of the test), the size of the
// largest room (25%) and the wall to remove (50%). Each line is judged separately, so a wrong,
// malformed or missing answer loses only its own share. An output with more than three lines or
// five words scores 0, so printing several guesses or a prompt never gains points.
#pragma once

#include <string>
#include <string_view>

#include "castle.hpp"
#include "castle_rules.hpp"
#include "lenient_reader.hpp"
#include "quoted_text.hpp"
#include "rooms.hpp"
#include "verdict.hpp"

namespace castle {

inline Castle read_castle(arbitro::LenientReader& input) {
  const int rows = input.read_integer("the number of rows", 1, max_side);
  const int columns = input.read_integer("the number of columns", 1, max_side);
  Castle castle(rows, columns);
  for (const Module module : castle.modules()) {
    castle[module] = input.read_integer("a sum of walls", 0, all_walls);
  }
  input.read_end();
  if (const auto flaw = find_castle_flaw(castle)) {
    throw arbitro::ReadError(arbitro::Source::input, *flaw);
  }
  return castle;
}

// Throws ReadError if the output has more than three lines or five words. The reader is passed by
// value, so the caller's position does not change.
inline void refuse_extra_text(arbitro::LenientReader lines) {
  constexpr int line_count = 3;
  constexpr int word_count = 5;
  arbitro::LenientReader words = lines;
  arbitro::LenientReader start = lines;
  for (int i = 0; i < line_count && !lines.at_end(); ++i) lines.read_line("an answer");
  for (int i = 0; i < word_count && !words.at_end(); ++i) words.read_word("an answer");
  if (lines.at_end() && words.at_end()) return;

  arbitro::LenientReader& rest = lines.at_end() ? words : lines;
  const std::string_view extra = rest.read_line("extra text");
  rest.fail("there is more than the three answers, which scores 0: the output starts with " +
            arbitro::quote(start.read_line("an answer")) + " and goes on to " +
            arbitro::quote(extra));
}

inline arbitro::LenientReader read_answer_line(arbitro::LenientReader& output,
                                               const std::string& name) {
  const arbitro::LenientReader line = output.read_line_as_reader(name);
  const std::string_view text = arbitro::LenientReader(line).read_line(name);
  if (text.front() == ' ' || text.front() == '\t') {
    line.fail("a blank comes before " + name + " in " + arbitro::quote(text));
  }
  return line;
}

inline void check_number(arbitro::LenientReader& output, const std::string& name, int right) {
  arbitro::LenientReader line = read_answer_line(output, name);
  const int given = line.read_integer(name, 0, max_modules);
  line.read_end();
  if (given != right) {
    line.fail(name + " is " + std::to_string(right) + ", not " + std::to_string(given));
  }
}

inline Side read_side(arbitro::LenientReader& line) {
  const std::string_view word = line.read_word("the side of the wall");
  for (const Side& side : sides) {
    if (word.size() == 1 && word.front() == side.letter) return side;
  }
  line.fail("expected the side of the wall (N, S, E or W), found " + arbitro::quote(word));
}

inline Wall read_wall(arbitro::LenientReader& line, const Castle& castle) {
  const int row = line.read_integer("the row of the wall", 1, castle.rows());
  const int column = line.read_integer("the column of the wall", 1, castle.columns());
  return {{row - 1, column - 1}, read_side(line)};
}

inline void check_wall(arbitro::LenientReader& output, const Castle& castle, const Rooms& rooms) {
  arbitro::LenientReader line = read_answer_line(output, "the wall to remove");
  const Wall wall = read_wall(line, castle);
  line.read_end();
  if (const auto fault = find_wall_fault(castle, rooms, wall)) line.fail(fault->message());
}

inline arbitro::Verdict check(arbitro::LenientReader& input, arbitro::LenientReader& output,
                              arbitro::LenientReader& /*answer*/) {
  const Castle castle = read_castle(input);
  const Rooms rooms(castle);
  refuse_extra_text(output);

  double points = 0;
  std::string faults;
  const auto score = [&](double share, const auto& check_answer) {
    try {
      check_answer();
      points += share;
    } catch (const arbitro::ReadError& error) {
      faults.append(faults.empty() ? "" : "; ").append(error.what());
    }
  };
  score(0.25, [&] { check_number(output, "the number of rooms", rooms.count()); });
  score(0.25, [&] { check_number(output, "the size of the largest room", rooms.largest()); });
  score(0.5, [&] { check_wall(output, castle, rooms); });
  return arbitro::Verdict::partial(points, faults);
}

}  // namespace castle
