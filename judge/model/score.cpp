#include "model/score.hpp"

#include <cstdlib>

#include <boost/multiprecision/cpp_int.hpp>

#include "base/text/text.hpp"
#include "base/units.hpp"

namespace arbitro::inline model {
namespace {

namespace mp = boost::multiprecision;
using Integer = mp::number<mp::cpp_int_backend<>, mp::et_off>;

Integer power_of_ten(long exponent) {
  return mp::pow(Integer(10), static_cast<unsigned>(std::max(exponent, 0L)));
}

}  // namespace

/// A fraction in lowest terms, with a positive denominator.
struct Score::Value {
  Integer numerator;
  Integer denominator = 1;
};

Score::Score(std::int64_t whole) : value_(std::make_shared<Value>(Value{whole})) {}

Score::Score(Value value) {
  if (value.denominator != 1) {
    const Integer divisor = mp::gcd(value.numerator, value.denominator) * value.denominator.sign();
    value.numerator /= divisor;
    value.denominator /= divisor;
  }
  value_ = std::make_shared<Value>(std::move(value));
}

std::optional<Score> Score::parse(std::string_view text) {
  constexpr long max_digits = 400;
  if (text.size() > max_digits || !parse_decimal(text)) return std::nullopt;
  const std::size_t letter = std::min(text.find_first_of("eE"), text.size());
  const std::string exponent_text(text.substr(std::min(letter + 1, text.size())));
  long exponent = std::strtol(exponent_text.c_str(), nullptr, 10);
  if (exponent > max_digits || exponent < -max_digits) return std::nullopt;
  Integer digits;
  bool in_fraction = false;
  for (const char byte : text.substr(0, letter)) {
    in_fraction = in_fraction || byte == '.';
    if (!is_digit(byte)) continue;
    digits = digits * 10 + (byte - '0');
    if (in_fraction) --exponent;
  }
  if (text[0] == '-') digits = -digits;
  return Score(Value{digits * power_of_ten(exponent), power_of_ten(-exponent)});
}

std::string Score::rounded(int places) const {
  if (value_->denominator == 1) return value_->numerator.str();
  const Integer scaled =
      (2 * mp::abs(value_->numerator) * power_of_ten(places) + value_->denominator) /
      (2 * value_->denominator);
  std::string text = scaled.str();
  const auto width = static_cast<std::size_t>(places) + 1;
  if (text.size() < width) text.insert(0, width - text.size(), '0');
  text.insert(text.size() - places, ".");
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return value_->numerator < 0 && scaled != 0 ? "-" + text : text;
}

Score Score::nearest(int places) const {
  const Integer scale = power_of_ten(places);
  const Integer scaled = mp::abs(value_->numerator) * scale;
  Integer units = scaled / value_->denominator;
  const Integer twice_rest = 2 * (scaled % value_->denominator);
  if (twice_rest > value_->denominator || (twice_rest == value_->denominator && units % 2 == 1))
    ++units;
  return Score(Value{units * value_->numerator.sign(), scale});
}

std::string Score::fraction() const {
  return value_->numerator.str() +
         (value_->denominator == 1 ? "" : "/" + value_->denominator.str());
}

std::optional<Score> Score::from_fraction(std::string_view text) {
  const auto whole = [](std::string_view digits) -> std::optional<Integer> {
    Integer number;
    for (const char byte : digits) {
      if (!is_digit(byte)) return std::nullopt;
      number = number * 10 + (byte - '0');
    }
    return digits.empty() ? std::nullopt : std::optional(number);
  };
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  const std::size_t bar = text.find('/');
  const auto above = whole(text.substr(0, bar));
  const auto below = whole(bar == std::string_view::npos ? "1" : text.substr(bar + 1));
  if (!above || !below || *below == 0) return std::nullopt;
  return Score(Value{negative ? -*above : *above, *below});
}

Score operator+(const Score& left, const Score& right) {
  const Score::Value& first = *left.value_;
  const Score::Value& second = *right.value_;
  return Score(
      Score::Value{first.numerator * second.denominator + second.numerator * first.denominator,
                   first.denominator * second.denominator});
}

Score operator*(const Score& left, const Score& right) {
  return Score(Score::Value{left.value_->numerator * right.value_->numerator,
                            left.value_->denominator * right.value_->denominator});
}

Score operator/(const Score& left, const Score& right) {
  return Score(Score::Value{left.value_->numerator * right.value_->denominator,
                            left.value_->denominator * right.value_->numerator});
}

std::strong_ordering operator<=>(const Score& left, const Score& right) {
  if (left.value_->denominator == right.value_->denominator)
    return left.value_->numerator.compare(right.value_->numerator) <=> 0;
  const Integer first = left.value_->numerator * right.value_->denominator;
  return first.compare(right.value_->numerator * left.value_->denominator) <=> 0;
}

}  // namespace arbitro::inline model
