#include "strengthening/variation.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::strengthening {
namespace {

constexpr std::int64_t largest_value = 1'000'000'000'000'000'000;
/// A number above this is more often a bound on values than a size, and is costly to try as a size.
constexpr std::int64_t largest_likely_size = 2'000'000;
/// An argument that is never above this is more likely to choose a shape than to be a size.
constexpr std::int64_t largest_likely_mode = 9;

/// Returns the number in an argument such as "5" or "--n=5".
std::optional<std::int64_t> value_of(std::string_view word) {
  word.remove_prefix(word.find('=') + 1);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
  if (error != std::errc() || end != word.end() || value < -largest_value || value > largest_value)
    return std::nullopt;
  return value;
}

std::int64_t value_at(const GeneratorLine& line, std::size_t place) {
  return value_of(line.arguments[place]).value_or(0);
}

void set_value(GeneratorLine& line, std::size_t place, std::int64_t value) {
  std::string& word = line.arguments[place];
  word = word.substr(0, word.find('=') + 1) + std::to_string(value);
}

/// Returns an argument's option, such as "--n", or an empty string if it is positional.
std::string option_of(const GeneratorLine& line, std::size_t place) {
  const std::string& word = line.arguments[place];
  if (contains(word, "=")) return word.substr(0, word.find('='));
  const std::string before = place == 0 ? "" : line.arguments[place - 1];
  return before.starts_with('-') && !value_of(before) ? before : "";
}

std::string column_key(const GeneratorLine& line, std::size_t place) {
  const std::string option = option_of(line, place);
  return fmt::format("{} {}", line.generator->files[0].string(),
                     option.empty() ? std::to_string(place) : option);
}

/// Returns a number from 1 to `high` whose length in bits is uniformly distributed.
std::int64_t of_any_magnitude(std::int64_t high, Dice& dice) {
  high = std::max<std::int64_t>(high, 1);
  const auto bits = static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(high)));
  const std::int64_t low = std::int64_t{1} << dice.between(0, bits - 1);
  return dice.between(low, std::min(high, 2 * low - 1));
}

long double take_number(std::string_view& text) {
  long double value = 0;
  for (; !text.empty() && (is_digit(text[0]) || text[0] == '\'' || text[0] == '_');
       text.remove_prefix(1)) {
    if (is_digit(text[0])) value = value * 10 + (text[0] - '0');
  }
  return value;
}

/// Removes `sign` from the start of `text`, if a digit follows it.
bool take_sign(std::string_view& text, std::string_view sign) {
  std::string_view rest = trim(text);
  if (!rest.starts_with(sign)) return false;
  rest = trim(rest.substr(sign.size()));
  if (rest.empty() || !is_digit(rest[0])) return false;
  text = rest;
  return true;
}

long double take_power(std::string_view& text) {
  const long double base = take_number(text);
  if (take_sign(text, "e")) return base * std::pow(10.0L, take_number(text));
  if (take_sign(text, "**")) return std::pow(base, take_number(text));
  return take_sign(text, "<<") ? base * std::pow(2.0L, take_number(text)) : base;
}

}  // namespace

std::set<std::int64_t> numbers_in(std::string_view text) {
  std::set<std::int64_t> numbers;
  while (!text.empty()) {
    if (!is_digit(text[0])) {
      const bool in_name = is_word_byte(text[0]);
      text.remove_prefix(1);
      while (in_name && !text.empty() && is_word_byte(text[0])) text.remove_prefix(1);
      continue;
    }
    long double value = take_power(text);
    while (take_sign(text, "*")) value *= take_power(text);
    if (value >= 2 && value <= largest_value) numbers.insert(std::llround(value));
  }
  return numbers;
}

LineVariation::LineVariation(const std::vector<GeneratorLine>& lines, std::set<std::int64_t> bounds,
                             bool appends_seed)
    : bounds_(std::move(bounds)), appends_seed_(appends_seed) {
  for (const GeneratorLine& line : lines) {
    for (std::size_t place = 0; place < line.arguments.size(); ++place) {
      Column& column = columns_[column_key(line, place)];
      constexpr std::size_t max_words = 200;
      if (column.words.size() < max_words) column.words.push_back(line.arguments[place]);
      if (const auto value = value_of(line.arguments[place])) {
        column.low = std::min(column.low, *value);
        column.high = std::max(column.high, *value);
      }
    }
  }
}

LineVariation::Column LineVariation::column_of(const GeneratorLine& line, std::size_t place) const {
  const auto known = columns_.find(column_key(line, place));
  Column column = known == columns_.end() ? Column() : known->second;
  if (column.words.empty()) column.words = {line.arguments[place]};
  column.low = std::min(column.low, value_at(line, place));
  column.high = std::max(column.high, value_at(line, place));
  return column;
}

LineVariation::Places LineVariation::sizes_of(GeneratorLine& line, bool reseeds, Dice& dice) const {
  std::vector<std::string>& words = line.arguments;
  Places sizes;
  Places seeds;
  for (std::size_t place = 0; place < words.size(); ++place) {
    if (!value_of(words[place])) continue;
    if (contains(lower_case(option_of(line, place)), "seed")) {
      seeds.push_back(place);
    } else {
      sizes.push_back(place);
    }
  }
  if (seeds.empty() && appends_seed_ && reseeds) {
    seeds.push_back(words.size());
    words.emplace_back("seed=0");
  } else if (seeds.empty() && !appends_seed_ && sizes.size() > 1) {
    // A seed without a name is usually the last number, and differs from line to line.
    const std::vector<std::string> used = column_of(line, sizes.back()).words;
    const bool is_varied = 4 * std::set(used.begin(), used.end()).size() >= 3 * used.size();
    if (is_varied != dice.one_in(4)) {
      seeds.push_back(sizes.back());
      sizes.pop_back();
    }
  }
  if (reseeds && !seeds.empty()) set_value(line, seeds.back(), dice.between(1, 9999));
  return sizes;
}

std::int64_t LineVariation::larger_value(const Column& column, std::int64_t value,
                                         Dice& dice) const {
  const bool is_bold = column.high > largest_likely_size || dice.one_in(8);
  const std::int64_t limit = std::min(column.ceiling, is_bold ? INT64_MAX : largest_likely_size);
  std::vector<std::int64_t> larger;
  std::ranges::copy_if(bounds_, std::back_inserter(larger),
                       [&](std::int64_t bound) { return bound > value && bound <= limit; });
  if (!larger.empty() && !dice.one_in(4)) return std::max(dice.pick(larger), dice.pick(larger));
  return dice.one_in(2) ? column.high : std::max<std::int64_t>(value, 1) * dice.between(2, 8);
}

void LineVariation::scale(GeneratorLine& line, const Places& sizes, std::size_t pivot,
                          std::int64_t target, Dice& dice) const {
  const long double factor =
      static_cast<long double>(target) /
      static_cast<long double>(std::max<std::int64_t>(value_at(line, pivot), 1));
  for (const std::size_t place : sizes) {
    const std::int64_t value = value_at(line, place);
    if (value <= 0 || column_of(line, place).high <= largest_likely_mode || dice.one_in(4))
      continue;
    const long double scaled = static_cast<long double>(value) * factor;
    std::int64_t result = std::llround(std::clamp<long double>(scaled, 1, largest_value));
    if (factor > 1 && !bounds_.empty()) {
      // A number that grows with the pivot stops at the last bound that it would pass.
      const auto above = bounds_.upper_bound(result);
      const bool passes_bound = above != bounds_.begin() && *std::prev(above) >= value;
      if (passes_bound && (above == bounds_.end() || dice.one_in(2))) result = *std::prev(above);
    }
    set_value(line, place, result);
  }
  set_value(line, pivot, target);
}

void LineVariation::change(GeneratorLine& line, const Places& sizes, Dice& dice) const {
  const std::size_t place = dice.pick(sizes);
  // The first number is the likeliest to be the size of the input.
  const std::size_t pivot = dice.one_in(2) ? sizes[0] : place;
  const Column column = column_of(line, place);
  const std::int64_t value = value_at(line, place);
  switch (dice.between(0, 9)) {
    case 0:
      scale(line, sizes, pivot, dice.between(1, 12), dice);
      break;
    case 1:
      scale(line, sizes, pivot, of_any_magnitude(column_of(line, pivot).high, dice), dice);
      break;
    case 2:
    case 3:
      scale(line, sizes, pivot, larger_value(column_of(line, pivot), value_at(line, pivot), dice),
            dice);
      break;
    case 4:
      set_value(line, place, larger_value(column, value, dice));
      break;
    case 5:
      set_value(line, place,
                dice.pick(std::array<std::int64_t, 6>{0, 1, 2, value - 1, value + 1,
                                                      value_at(line, dice.pick(sizes))}));
      break;
    case 6:
      set_value(line, place, of_any_magnitude(2 * column.high, dice));
      break;
    case 7:
      for (const std::size_t each : sizes) {
        const Column range = column_of(line, each);
        set_value(line, each, dice.between(range.low, range.high));
      }
      break;
    default:
      set_value(line, place, value_of(dice.pick(column.words)).value_or(value));
  }
}

GeneratorLine LineVariation::varied(GeneratorLine line, Dice& dice) const {
  const Places sizes = sizes_of(line, true, dice);
  const std::int64_t changes = sizes.empty() || dice.one_in(8) ? 0 : dice.between(1, 2);
  for (std::int64_t done = 0; done < changes; ++done) {
    change(line, sizes, dice);
    for (const std::size_t place : sizes) {
      const std::string& word = line.arguments[place];
      if (!value_of(word) || value_at(line, place) > column_of(line, place).ceiling)
        set_value(line, place, column_of(line, place).ceiling);
    }
  }
  // A word, such as the name of a shape, may be taken from another line.
  for (std::size_t place = 0; place < line.arguments.size(); ++place) {
    std::string& word = line.arguments[place];
    if (value_of(word) || (word.starts_with('-') && !contains(word, "=")) || !dice.one_in(4))
      continue;
    word = dice.pick(column_of(line, place).words);
  }
  return line;
}

GeneratorLine LineVariation::enlarged(GeneratorLine line, Dice& dice) const {
  const Places sizes = sizes_of(line, true, dice);
  if (sizes.empty()) return line;
  const std::size_t pivot = dice.one_in(2) ? sizes[0] : dice.pick(sizes);
  const Column column = column_of(line, pivot);
  const std::int64_t target = larger_value(column, value_at(line, pivot), dice);
  scale(line, dice.one_in(2) ? sizes : Places(), pivot, std::min(target, column.ceiling), dice);
  return line;
}

GeneratorLine LineVariation::reduced(GeneratorLine line, Dice& dice) const {
  const Places sizes = sizes_of(line, dice.one_in(2), dice);
  if (sizes.empty()) return line;
  const std::size_t place = dice.pick(sizes);
  const std::int64_t value = value_at(line, place);
  if (value <= 0) return line;
  const std::int64_t target = dice.one_in(2) ? of_any_magnitude(value / 2, dice)
                                             : value - of_any_magnitude(value / 2, dice);
  scale(line, dice.one_in(2) ? sizes : Places(), place, target, dice);
  return line;
}

void LineVariation::avoid(const GeneratorLine& line) {
  Column* worst = nullptr;
  std::int64_t worst_ratio = 1;
  for (std::size_t place = 0; place < line.arguments.size(); ++place) {
    const auto known = columns_.find(column_key(line, place));
    if (known == columns_.end() || known->second.high <= largest_likely_mode) continue;
    if (const std::int64_t ratio = value_at(line, place) / known->second.high;
        ratio > worst_ratio) {
      worst = &known->second;
      worst_ratio = ratio;
    }
  }
  if (worst != nullptr) worst->ceiling = std::min(worst->ceiling, worst->high * (worst_ratio / 2));
}

}  // namespace arbitro::strengthening
