#include "authoring/bound_distance.hpp"

#include <algorithm>
#include <charconv>

#include "base/text/text.hpp"

namespace arbitro::authoring {
namespace {

constexpr std::size_t max_leading_integers = 6;

/// Returns the integers at the start of a test's first line.
std::vector<std::int64_t> leading_integers(const grading::TestData& test) {
  const std::string start = test.input.read(kibibyte);
  std::vector<std::int64_t> integers;
  for (const std::string& word : words_of(start.substr(0, start.find('\n')))) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc() || *end != '\0' || integers.size() == max_leading_integers) break;
    integers.push_back(value);
  }
  return integers;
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

/// Asks the validator about one position of the first line, keeping the values before it.
class PositionProbe {
 public:
  PositionProbe(grading::JuryPrograms& jury, const ValidatorCall& call, grading::TestData test,
                std::size_t position)
      : jury_(jury), call_(call), test_(std::move(test)) {
    const std::vector<std::int64_t> integers = leading_integers(test_);
    for (std::size_t index = 0; index < position; ++index)
      prefix_ += std::to_string(integers[index]) + " ";
  }

  /// Returns the upper bound, and the validator's message for a value above it.
  std::optional<std::pair<std::int64_t, std::string>> find_bound(std::int64_t valid) {
    // Some validators refuse a number that does not fit their type before they look at its range.
    for (const std::int64_t huge : {std::int64_t{INT32_MAX}, INT64_MAX / 2}) {
      if (huge <= valid) continue;
      const std::string message = message_for(huge);
      const auto is_too_large = [&](std::int64_t value) {
        return message_for(value) ==
               replace_all(message, std::to_string(huge), std::to_string(value));
      };
      for (const std::int64_t bound : integers_within(message)) {
        if (bound > valid && bound < huge && is_too_large(bound + 1) && !is_too_large(bound))
          return std::pair(bound, message);
      }
    }
    return std::nullopt;
  }

 private:
  std::string message_for(std::int64_t value) {
    test_.input = jury_.engine().store().put(prefix_ + std::to_string(value) + "\n");
    try {
      return jury_.validation_error(test_, {call_}).value_or("");
    } catch (const JudgeError&) {
      return "";
    }
  }

  grading::JuryPrograms& jury_;
  const ValidatorCall& call_;
  grading::TestData test_;
  std::string prefix_;
};

}  // namespace

std::map<std::string, BoundDistance> bound_distances(grading::JuryPrograms& jury,
                                                     const std::vector<grading::TestData>& tests,
                                                     const ValidatorCall& call,
                                                     const std::vector<std::string>& names) {
  // For each position that every test has: its largest value, and a test with that value.
  std::vector<std::pair<std::int64_t, const grading::TestData*>> largest(max_leading_integers);
  for (const grading::TestData& test : tests) {
    const std::vector<std::int64_t> integers = leading_integers(test);
    largest.resize(std::min(largest.size(), integers.size()));
    for (std::size_t position = 0; position < largest.size(); ++position) {
      if (largest[position].second == nullptr || integers[position] > largest[position].first)
        largest[position] = {integers[position], &test};
    }
  }
  std::map<std::string, BoundDistance> distances;
  for (std::size_t position = 0; position < largest.size() && !tests.empty(); ++position) {
    const auto [value, test] = largest[position];
    const auto found = PositionProbe(jury, call, *test, position).find_bound(value);
    if (!found) continue;
    std::vector<std::string> named = names;
    std::erase_if(named,
                  [&](const std::string& name) { return !has_whole_words(found->second, name); });
    if (named.size() != 1) continue;
    BoundDistance& distance =
        distances.try_emplace(named[0], BoundDistance{value, found->first}).first->second;
    if (value > distance.largest) distance = {value, found->first};
  }
  return distances;
}

}  // namespace arbitro::authoring
