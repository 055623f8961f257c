#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace arbitro::inline model {

/// An exact rational number. Nothing is rounded before rounded() is asked to.
class Score {
 public:
  Score(std::int64_t whole = 0);  // Implicit, so that scores mix with integers.

  /// Reads a decimal such as "12.5" or "1e-3" exactly. Nothing for any other text, or for more than
  /// 400 digits.
  static std::optional<Score> parse(std::string_view text);

  /// The nearest decimal with at most so many places, halves going away from zero: "33.33", "40".
  std::string rounded(int places = 2) const;

  /// For storing it with no loss: "40" or "100/3". from_fraction() gives nothing for other text.
  std::string fraction() const;
  static std::optional<Score> from_fraction(std::string_view text);

  friend Score operator+(const Score& left, const Score& right);
  friend Score operator*(const Score& left, const Score& right);
  friend Score operator/(const Score& left, const Score& right);
  friend std::strong_ordering operator<=>(const Score& left, const Score& right);
  friend bool operator==(const Score& left, const Score& right) {
    return std::is_eq(left <=> right);
  }

 private:
  struct Value;
  explicit Score(Value value);
  std::shared_ptr<const Value> value_;
};

}  // namespace arbitro::inline model
