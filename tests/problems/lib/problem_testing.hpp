// Helpers shared by the tests of all validators and checkers.
#pragma once

#include <fstream>
#include <ostream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "arguments.hpp"
#include "random.hpp"
#include "strict_reader.hpp"
#include "verdict.hpp"

namespace arbitro {

inline void PrintTo(const Verdict& verdict, std::ostream* stream) {
  *stream << "status " << static_cast<int>(verdict.kind()) << ", " << verdict.points()
          << " points: " << verdict.message();
}

inline testing::Matcher<Verdict> is_verdict(Verdict::Kind kind, double points,
                                            const std::string& message_part) {
  return testing::AllOf(testing::Property(&Verdict::kind, kind),
                        testing::Property(&Verdict::points, points),
                        testing::Property(&Verdict::message, testing::HasSubstr(message_part)));
}
inline testing::Matcher<Verdict> is_accepted() {
  return is_verdict(Verdict::Kind::accepted, 1, "");
}
inline testing::Matcher<Verdict> is_wrong(const std::string& message_part = "") {
  return is_verdict(Verdict::Kind::wrong, 0, message_part);
}
inline testing::Matcher<Verdict> is_partial(double points, const std::string& message_part = "") {
  return is_verdict(Verdict::Kind::partial, points, message_part);
}
inline testing::Matcher<Verdict> is_judge_error(const std::string& message_part) {
  return is_verdict(Verdict::Kind::judge_error, 0, message_part);
}

// Returns the message of the Error that `action` throws, or "no error" if it throws none.
template <class Error, class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

inline Arguments parse_arguments(std::vector<const char*> words, Arguments::Names known) {
  words.insert(words.begin(), "program");
  return {static_cast<int>(words.size()), words.data(), known};
}

// Returns the validator's reason for rejecting `text`, or "no error" if `text` is valid.
template <class Validate>
std::string validation_error(Validate validate, const Arguments& arguments, std::string_view text) {
  StrictReader input(text);
  return error_of<InvalidInput>([&] { validate(arguments, input); });
}

inline std::string read_source_file(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(ARBITRO_SOURCE_DIR "/" + path).rdbuf();
  return text.str();
}

// Returns `text` with a random mix of the deviations that checkers tolerate, such as CRLF, blank
// lines and a byte order mark. `text` must end in a newline.
inline std::string make_sloppy(std::string_view text, Random& random) {
  const std::vector<std::string> line_ends{"\n", "\r\n", " \n", "\t \r\n", "\n\n", "\r\n \t\r\n"};
  std::string sloppy = random.chance(0.5) ? "\xef\xbb\xbf" : "";
  if (random.chance(0.5)) sloppy += random.pick(line_ends);
  for (const char byte : text) sloppy += byte == '\n' ? random.pick(line_ends) : std::string{byte};
  if (random.chance(0.5)) sloppy.pop_back();
  return sloppy;
}

// Returns `text` after a few random insertions, deletions and replacements of arbitrary bytes.
inline std::string make_junk(std::string text, Random& random) {
  for (int edits = random.integer(1, 6); edits > 0; --edits) {
    const std::size_t place = random.index(text.size() + 1);
    const std::size_t removed = random.index(3);
    const std::size_t added = random.chance(0.1) ? 500 : random.index(3);
    const char byte = random.chance(0.5) ? random.pick(std::string_view("0129-+.eNESW \t\r\n:"))
                                         : static_cast<char>(random.integer(0, 255));
    text.replace(place, removed, added, byte);
  }
  return text;
}

// Returns whether a message is suitable for display: short, on one line, and printable ASCII.
inline bool is_presentable(std::string_view message) {
  for (const char byte : message) {
    if (byte < ' ' || byte > '~') return false;
  }
  return message.size() < 1500;
}

}  // namespace arbitro
