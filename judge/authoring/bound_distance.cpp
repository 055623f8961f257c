#include "authoring/bound_distance.hpp"

#include <algorithm>
#include <charconv>

#include "base/text/text.hpp"

namespace arbitro::authoring {
namespace {

constexpr std::size_t max_leading_integers = 6;

/// An integer in a test, and all the text before it.
struct Position {
  std::string prefix;
  std::int64_t value = 0;
};

/// Returns the first `count` integers at the start of a line, which is counted from 0.
std::vector<Position> leading_integers(const grading::TestData& test, int line, std::size_t count) {
  const std::string text = test.input.read(16 * kibibyte);
  std::size_t at = 0;
  for (; line > 0; --line, ++at) {
    at = text.find('\n', at);
    if (at == std::string::npos) return {};
  }
  std::vector<Position> positions;
  while (positions.size() < count) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data() + at, text.data() + text.size(), value);
    if (error != std::errc() || !is_blank(*end)) break;
    positions.push_back({text.substr(0, at), value});
    if (*end != ' ') break;
    at = end + 1 - text.data();
  }
  return positions;
}

std::set<std::int64_t> integers_within(const std::string& message) {
  std::set<std::int64_t> integers;
  const char* end = message.data() + message.size();
  for (const char* at = message.data(); at < end;) {
    std::int64_t value = 0;
    const auto parsed = std::from_chars(at, end, value);
    if (parsed.ec == std::errc()) integers.insert(value);
    at = std::max(parsed.ptr, at + 1);
  }
  return integers;
}

bool has_whole_words(const std::string& message, const std::string& words) {
  for (std::size_t at = message.find(words); at != std::string::npos;
       at = message.find(words, at + 1)) {
    if ((at == 0 || !is_word_byte(message[at - 1])) && !is_word_byte(message[at + words.size()]))
      return true;
  }
  return false;
}

struct NamedBound {
  std::string name;
  std::int64_t bound = 0;
};

/// Returns the name and the upper bound of the value at `position`. A number in the validator's
/// message counts as the bound only if the next number gets the same message, and it does not.
std::optional<NamedBound> bound_at(grading::JuryPrograms& jury, const ValidatorCall& call,
                                   grading::TestData test, const Position& position,
                                   std::vector<std::string> names) {
  const auto message_for = [&](std::int64_t value) -> std::string {
    test.input = jury.engine().store().put(position.prefix + std::to_string(value) + "\n");
    try {
      return jury.validation_error(test, {call}).value_or("");
    } catch (const JudgeError&) {
      return "";
    }
  };
  // Some validators refuse a number that does not fit their type before they look at its range.
  for (const std::int64_t huge : {std::int64_t{INT32_MAX}, INT64_MAX / 2}) {
    if (huge <= position.value) continue;
    const std::string message = message_for(huge);
    const auto is_too_large = [&](std::int64_t value) {
      return message_for(value) ==
             replace_all(message, std::to_string(huge), std::to_string(value));
    };
    for (const std::int64_t bound : integers_within(message)) {
      if (bound < position.value || bound >= huge || !is_too_large(bound + 1) ||
          is_too_large(bound))
        continue;
      std::erase_if(names,
                    [&](const std::string& name) { return !has_whole_words(message, name); });
      if (names.size() != 1) return std::nullopt;
      return NamedBound{names[0], bound};
    }
  }
  return std::nullopt;
}

}  // namespace

std::map<std::string, BoundDistance> bound_distances(grading::JuryPrograms& jury,
                                                     const std::vector<grading::TestData>& tests,
                                                     const ValidatorCall& call,
                                                     const std::vector<std::string>& names) {
  if (tests.empty()) return {};
  // This holds the largest value of each integer that every test has, and a test with that value.
  std::vector<std::pair<Position, const grading::TestData*>> largest(max_leading_integers);
  for (const grading::TestData& test : tests) {
    const std::vector<Position> positions = leading_integers(test, 0, largest.size());
    largest.resize(positions.size());
    for (std::size_t index = 0; index < largest.size(); ++index) {
      if (largest[index].second == nullptr || positions[index].value > largest[index].first.value)
        largest[index] = {positions[index], &test};
    }
  }
  std::map<std::string, BoundDistance> distances;
  for (const auto& [position, test] : largest) {
    const auto found = bound_at(jury, call, *test, position, names);
    if (!found || found->bound == position.value) continue;
    const auto known = distances.find(found->name);
    if (known == distances.end() || position.value > known->second.largest)
      distances[found->name] = {position.value, found->bound};
  }
  return distances;
}

std::set<std::string> names_with_varying_bounds(grading::JuryPrograms& jury,
                                                const grading::TestSet& set,
                                                const ValidatorCall& call,
                                                const std::vector<std::string>& names) {
  std::vector<std::size_t> tests = every_test(jury.problem());
  std::ranges::stable_sort(tests, {},
                           [&](std::size_t test) { return set.tests[test].input.size(); });
  std::set<std::int64_t> first_values;
  std::map<std::string, std::set<std::int64_t>> bounds;
  for (const std::size_t index : tests) {
    const grading::TestData& test = set.tests[index];
    const std::vector<Position> first = leading_integers(test, 0, 1);
    if (first.empty() || leading_integers(test, 1, 1).empty() ||
        !first_values.insert(first[0].value).second)
      continue;
    for (int line = 1; line <= 3; ++line) {
      for (const Position& position : leading_integers(test, line, 3)) {
        if (const auto found = bound_at(jury, call, test, position, names))
          bounds[found->name].insert(found->bound);
      }
    }
    if (first_values.size() == 2) break;
  }
  std::set<std::string> varying;
  for (const auto& [name, values] : bounds) {
    if (values.size() > 1) varying.insert(name);
  }
  return varying;
}

}  // namespace arbitro::authoring
