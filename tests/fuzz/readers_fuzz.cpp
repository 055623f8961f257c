// The input is READS|TEXT. READS has a letter for each read: integer, unsigned, decimal, word or
// line. The strict reader also has letters for a space and a newline.

#include <climits>
#include <utility>

#include "lenient_reader.hpp"
#include "plain_reading.hpp"
#include "strict_reader.hpp"

namespace fuzz {
namespace {

constexpr long long lowest = LLONG_MIN;
constexpr long long highest = LLONG_MAX;
constexpr unsigned most = 4'000'000'000;
constexpr double largest = 1e9;
constexpr std::size_t places = 3;

/// Returns the result of `read`, or nothing if the reader refuses the text at `place`.
template <class Error, class Read>
auto outcome_of(const std::string& place, Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Error& error) {
    require(is_printable(error.what()), "a message is printable");
    require(std::string_view(error.what()).starts_with(place), "a message names the place");
    return std::nullopt;
  }
}

std::optional<unsigned> unsigned_in(const std::string& word) {
  const auto value = integer_in(word);
  if (!value || *value < 0 || std::cmp_greater(*value, most)) return std::nullopt;
  return static_cast<unsigned>(*value);
}

std::optional<double> decimal_in(const std::string& word) {
  const double value = std::strtod(word.c_str(), nullptr);
  return is_decimal(word) && std::fabs(value) <= largest ? std::optional(value) : std::nullopt;
}

std::optional<double> plain_decimal_in(const std::string& word) {
  const auto value = decimal_in(word);
  std::string_view rest = word;
  const std::string whole(take_until(rest, '.'));
  const bool has_plain_places = !word.ends_with('.') && rest.size() <= places &&
                                rest.find_first_not_of("0123456789") == std::string_view::npos;
  return has_plain_places && (integer_in(whole) || (whole == "-0" && value != 0.0)) ? value
                                                                                    : std::nullopt;
}

/// Reads `word` in the way that `read` names. A read of a decimal must give `decimal`.
template <class Error, class Reader, class... Places>
void check_word(Reader& reader, char read, const std::string& word, const std::string& place,
                std::optional<double> decimal, Places... most_places) {
  const auto outcome = [&](auto call) { return outcome_of<Error>(place, call); };
  if (read == 'i') {
    require(outcome([&] { return reader.read_integer("n", lowest, highest); }) == integer_in(word),
            "an integer is read if it is spelt plainly");
  } else if (read == 'u') {
    require(outcome([&] { return reader.read_integer("n", 0U, most); }) == unsigned_in(word),
            "an integer is read if it is in its range");
  } else if (read == 'd') {
    require(outcome([&] { return reader.read_decimal("x", -largest, largest, most_places...); }) ==
                decimal,
            "a decimal is read if it is spelt well and in its range");
  } else {
    require(outcome([&] { return reader.read_word("w"); }) ==
                (word.empty() ? std::nullopt : std::optional(word)),
            "a word is read whole");
  }
}

void read_leniently(std::string_view reads, std::string_view text) {
  using arbitro::ReadError;
  arbitro::LenientReader reader(text, arbitro::Source::output);
  Texts lines = lines_of(without_mark(text), " \t\r");
  if (is_utf16(text)) {
    check_word<ReadError>(reader, 'w', "", "the file is UTF-16", std::nullopt);
    return;
  }
  auto line = lines.begin();
  for (const char read : reads) {
    while (line != lines.end() && line->empty()) ++line;
    require(reader.at_end() == (line == lines.end()), "the end is where only blanks are left");
    if (line == lines.end()) {
      check_word<ReadError>(reader, read, "", "", std::nullopt);
      return;
    }
    if (read == 'l') {
      auto alone = arbitro::LenientReader(reader).read_line_as_reader("l");
      require(reader.read_line("l") == *line && alone.read_line("l") == *line && alone.at_end(),
              "a line is read whole");
      line->clear();
      continue;
    }
    line->erase(0, line->find_first_not_of(" \t"));
    const std::string word = line->substr(0, line->find_first_of(" \t"));
    line->erase(0, word.size());
    const std::string place = "line " + std::to_string(line - lines.begin() + 1) + ": ";
    check_word<ReadError>(reader, read, word, place, decimal_in(word));
  }
}

std::string place_after(std::string_view passed) {
  return "line " + std::to_string(std::ranges::count(passed, '\n') + 1) + ", column " +
         std::to_string(passed.size() - (passed.rfind('\n') + 1) + 1) + ": ";
}

void read_strictly(std::string_view reads, std::string_view text) {
  using arbitro::InvalidInput;
  arbitro::BoundsLog bounds;
  arbitro::StrictReader reader(text, &bounds);
  std::size_t at = 0;
  for (const char read : reads) {
    const std::string_view rest = text.substr(at);
    const std::string place = place_after(text.substr(0, at));
    require(reader.at_end() == rest.empty(), "the end is after the last byte");
    if (read == 's' || read == 'n') {
      const auto passed = outcome_of<InvalidInput>(place, [&] {
        read == 's' ? reader.read_space() : reader.read_newline();
        return 1;
      });
      require(passed.has_value() == rest.starts_with(read == 's' ? ' ' : '\n'),
              "a separator is exactly the one asked for");
      at += passed.value_or(0);
    } else if (read == 'l') {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      const bool is_clean = line != rest && is_printable(line) && !line.ends_with(' ');
      require(outcome_of<InvalidInput>("line ", [&] { return reader.read_line("l"); }) ==
                  (is_clean ? std::optional(line) : std::nullopt),
              "a line is read if it is clean");
      if (!is_clean) return;
      at += line.size() + 1;
    } else {
      const auto ends_word = [](char byte) { return byte <= ' ' || byte > '~'; };
      const std::string word(rest.begin(), std::ranges::find_if(rest, ends_word));
      check_word<InvalidInput>(reader, read, word, place, plain_decimal_in(word), places);
      at += word.size();
    }
  }
}

}  // namespace

void try_input(std::string_view input) {
  // Use only the first few reads, because refusals are slow and more of them show nothing new.
  const std::string_view reads = take_until(input, '|').substr(0, 12);
  read_leniently(reads, input);
  read_strictly(reads, input);
}

}  // namespace fuzz
