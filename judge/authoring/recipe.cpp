#include "authoring/recipe.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <functional>

#include <fmt/core.h>

#include "base/digest.hpp"
#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::authoring {
namespace {

/// A range is refused if either end has an absolute value larger than this. The limit keeps
/// arithmetic on distances from overflowing int64_t.
constexpr std::int64_t largest_number = 1'000'000'000'000'000'000;

/// A random number generator that is seeded with a string. It works by repeated hashing, so its
/// sequence is the same on every platform.
class SeededRandom {
 public:
  explicit SeededRandom(std::string name) : state_(std::move(name)) {}

  /// Returns a number between the two arguments, inclusive. They may be in either order.
  std::int64_t between(std::int64_t one, std::int64_t other) {
    state_ = digest_of(state_);
    const std::uint64_t bits = std::stoull(state_.substr(0, 16), nullptr, 16);
    const auto span = static_cast<std::uint64_t>(std::abs(one - other)) + 1;
    return std::min(one, other) + static_cast<std::int64_t>(bits % span);
  }
  /// Returns a number in [0, size), or 0 if `size` is 0.
  std::size_t index(std::size_t size) {
    return between(0, std::max<std::int64_t>(static_cast<std::int64_t>(size) - 1, 0));
  }
  bool one_in(int cases) { return between(1, cases) == 1; }
  std::uint32_t seed() { return static_cast<std::uint32_t>(between(0, INT32_MAX)); }

 private:
  std::string state_;
};

enum class Role { lowered, raised, free };

/// Returns `distance`, a number's distance from the small end of its range, changed at random by at
/// most about a quarter.
std::int64_t small_change(std::int64_t distance, Role role, SeededRandom& rng) {
  const std::int64_t step = distance / 4 + 1;
  if (role == Role::lowered) return distance - rng.between(1, step);
  return distance == 0 || rng.one_in(2) ? distance : distance + rng.between(-step, step);
}

/// Returns `distance` changed at random by a large amount. Lowering one number while raising
/// another can, for example, turn a square grid into a long thin one.
std::int64_t large_change(std::int64_t distance, Role role, SeededRandom& rng) {
  const bool far = rng.one_in(2);
  if (role == Role::lowered) return far ? 0 : rng.between(0, distance - 1);
  if (role == Role::raised) return distance + rng.between(0, (distance + 1) * (far ? 4 : 1));
  return far ? rng.between(0, distance) : distance;
}

/// Replaces each "{...}" in `word` that contains ".." with the result of calling `replace` on the
/// text between the braces.
std::string with_ranges(const std::string& word,
                        const std::function<std::string(std::string_view)>& replace) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t end = word.find('}'); end != std::string::npos; end = word.find('}', end + 1)) {
    const std::size_t start = word.rfind('{', end);
    if (start == std::string::npos || start < done) continue;
    const std::string_view inside = std::string_view(word).substr(start + 1, end - start - 1);
    if (!contains(inside, "..")) continue;
    result += word.substr(done, start - done) + replace(inside);
    done = end + 1;
  }
  return result + word.substr(done);
}

std::optional<std::int64_t> whole_number(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end != text.end() || number < -largest_number ||
      number > largest_number) {
    return std::nullopt;
  }
  return number;
}

[[noreturn]] void refuse(const std::string& word) {
  throw UsageError(fmt::format(
      "{} in the recipe is neither {{seed}} nor a range such as {{1..50}}: two whole numbers up to "
      "10^18, the lesser first, with no blanks",
      quoted_excerpt(word)));
}

}  // namespace

Recipe::Recipe(const std::vector<std::string>& words) : words_(words) {
  for (const std::string& word : words) {
    has_seed_ = has_seed_ || contains(word, "{seed}");
    const std::string rest =
        with_ranges(replace_all(word, "{seed}", ""), [&](std::string_view inside) {
          const std::size_t dots = inside.find("..");
          const auto low = whole_number(inside.substr(0, dots));
          const auto high = whole_number(inside.substr(dots + 2));
          if (!low || !high || *low > *high) refuse(word);
          ranges_.push_back({*low, *high, std::clamp<std::int64_t>(0, *low, *high)});
          return "";
        });
    const std::size_t brace = rest.find('{');
    if (brace == std::string::npos) continue;
    const char next = rest[brace + 1];
    if (is_digit(next) || next == '-' || next == 's' || next == 'S') refuse(word);
  }
}

std::vector<std::string> Recipe::arguments(const Choice& choice) const {
  std::vector<std::string> arguments = words_;
  auto value = choice.values.begin();
  for (std::string& word : arguments) {
    word = with_ranges(replace_all(word, "{seed}", std::to_string(choice.seed)),
                       [&](std::string_view /*inside*/) { return std::to_string(*value++); });
  }
  return arguments;
}

Choice Recipe::choose(const std::string& random_key) const {
  SeededRandom rng(random_key);
  Choice choice{.seed = rng.seed()};
  const bool uniform = rng.one_in(2);
  for (const auto& [low, high, small] : ranges_) {
    std::int64_t value = rng.between(low, high);
    if (!uniform && rng.one_in(5)) {
      value = rng.one_in(2) ? low : high;
    } else if (!uniform) {
      const auto bits = std::bit_width(static_cast<std::uint64_t>(std::abs(value - small)));
      const std::int64_t halvings = rng.between(0, static_cast<std::int64_t>(bits));
      value = small + (value - small) / (std::int64_t{1} << halvings);
    }
    choice.values.push_back(value);
  }
  return choice;
}

std::vector<Choice> Recipe::smaller_choices(const Choice& from) const {
  std::vector<Choice> steps;
  Choice halved = from;
  for (std::size_t i = 0; i < ranges_.size(); ++i)
    halved.values[i] = ranges_[i].small + (from.values[i] - ranges_[i].small) / 2;
  if (ranges_.size() > 1 && halved.values != from.values) steps.push_back(halved);
  for (std::int64_t divisor = 1; divisor <= 2 * largest_number; divisor *= 2) {
    for (std::size_t i = 0; i < ranges_.size(); ++i) {
      const std::int64_t step = (from.values[i] - ranges_[i].small) / divisor;
      if (step != 0) steps.emplace_back(from).values[i] -= step;
    }
  }
  return steps;
}

Choice Recipe::choose_near(const Choice& from, const std::string& random_key) const {
  SeededRandom rng(random_key);
  Choice choice{from.values, rng.seed()};
  std::vector<std::size_t> lowerable;
  for (std::size_t i = 0; i < ranges_.size(); ++i) {
    if (from.values[i] != ranges_[i].small) lowerable.push_back(i);
  }
  if (lowerable.empty()) return choice;
  const std::size_t lowered = lowerable[rng.index(lowerable.size())];
  const std::size_t raised = (lowered + 1 + rng.index(ranges_.size() - 1)) % ranges_.size();
  const bool gentle = rng.between(1, 5) <= 2;
  for (std::size_t i = 0; i < ranges_.size(); ++i) {
    const auto [low, high, small] = ranges_[i];
    Role role = i == raised ? Role::raised : Role::free;
    if (i == lowered) role = Role::lowered;
    const std::int64_t distance = std::abs(from.values[i] - small);
    const std::int64_t moved =
        gentle ? small_change(distance, role, rng) : large_change(distance, role, rng);
    const bool below = from.values[i] < small || high == small;
    choice.values[i] = std::clamp(below ? small - moved : small + moved, low, high);
  }
  return choice;
}

long double Recipe::magnitude(const Choice& choice) const {
  long double sum = 0;
  for (std::size_t i = 0; i < ranges_.size(); ++i)
    sum += static_cast<long double>(std::abs(choice.values[i] - ranges_[i].small));
  return sum;
}

}  // namespace arbitro::authoring
