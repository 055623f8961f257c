#include "grading/comparison.hpp"

#include <algorithm>
#include <random>

#include <gmock/gmock.h>

#include "base/text/text.hpp"

namespace arbitro::grading {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;

constexpr Comparison tokens{};
constexpr Comparison lines{Comparison::Kind::lines};
constexpr Comparison exact{Comparison::Kind::exact};
constexpr Comparison floats{Comparison::Kind::tokens, 1e-6, 1e-6};

engine::File file_of(std::string_view text) {
  Descriptor file = memory_file();
  write_all(file.get(), text, "write");
  return engine::File(std::move(file));
}

/// Returns "AC" if the output is accepted, and the message otherwise.
std::string judged(const Comparison& comparison, std::string_view output, std::string_view answer) {
  const Judgement judgement = compare(comparison, file_of(output), file_of(answer));
  return judgement.verdict == Verdict::AC ? "AC" : judgement.message;
}

TEST(Comparison, UntidyOutputIsForgivenExceptByExact) {
  for (const std::string& output :
       {"1 2\r\n3\r\n"s, "\xEF\xBB\xBF"s + "1 2\n3\n", "1 2  \n3 \n\n"s, "1 2\n3"s}) {
    EXPECT_EQ(judged(tokens, output, "1 2\n3\n"), "AC");
    EXPECT_EQ(judged(lines, output, "1 2\n3\n"), "AC");
    EXPECT_THAT(judged(exact, output, "1 2\n3\n"), HasSubstr("byte "));
  }
  EXPECT_EQ(judged(exact, "1\n2\r\n", "1\n2\n"), "byte 4 (line 2): expected '\\n', found '\\r'");
}

TEST(Comparison, NamesThePlaceAndBothSides) {
  EXPECT_EQ(judged(tokens, "1\n\n23 4", "1 24 4"), "line 3: expected '24', found '23'");
  EXPECT_EQ(judged(tokens, "1 ", "1 2"), "line 1: expected '2', found the end of the output");
  EXPECT_EQ(judged(tokens, "1 2", "1"), "line 1: expected the end of the output, found '2'");
  EXPECT_EQ(judged(tokens, "", "1"), "the output is empty");
  EXPECT_EQ(judged(lines, "a\nb  c\n", "a\nb c\n"), "line 2: expected 'b c', found 'b  c'");
}

TEST(Comparison, InvisibleBytesAreWrongAndShown) {
  EXPECT_THAT(judged(tokens, "5\0\n"s, "5\n"), HasSubstr("found '5\\x00'"));
  EXPECT_THAT(judged(tokens, "5\xC2\xA0\n", "5\n"), HasSubstr("found '5\\u00a0'"));
}

TEST(Comparison, APromptBeforeTheAnswerIsPointedOut) {
  for (const Comparison& comparison : {tokens, lines, floats, exact}) {
    for (const char* output : {"Enter n: 5 6\n", "Enter n:5 6\n", "Enter n:\n5 6\n"}) {
      EXPECT_THAT(judged(comparison, output, "5 6\n"), HasSubstr("follows extra text, 'Enter n:'"));
    }
  }
  EXPECT_THAT(judged(tokens, "Enter n: 5 7\n", "5 6\n"), Not(HasSubstr("extra text")));
}

TEST(Comparison, NumbersMatchWithinTheTolerance) {
  for (const auto& [output, answer] : {std::pair("0.100001", "0.1"),
                                       {"0.099999", "0.1"},
                                       {"1e2", "100"},
                                       {"+1", "1"},
                                       {".5", "0.5"},
                                       {"-0.0", "0"},
                                       {"1000001", "1000000"},
                                       {"yes 1.0000001 x", "yes 1 x"}}) {
    EXPECT_EQ(judged(floats, output, answer), "AC") << output;
  }
  EXPECT_EQ(
      judged(floats, "0.1000011", "0.1"),
      "line 1: expected '0.1', found '0.1000011' (absolute error 1.1e-06, relative error 1.1e-05)");
  for (const char* output : {"nan", "inf", "0x10", "16x", "1e99999"}) {
    EXPECT_THAT(judged(floats, output, "16"), HasSubstr("not a finite decimal")) << output;
  }
  EXPECT_NE(judged(tokens, "1.0", "1"), "AC");
}

TEST(Comparison, TheToleranceHoldsForTheLargestNumbers) {
  EXPECT_EQ(judged(floats, "1.0000001e4932", "1e4932"), "AC");
  for (const char* output : {"1", "1.1e4932", "-1e4932"})
    EXPECT_THAT(judged(floats, output, "1e4932"), HasSubstr("absolute error")) << output;
}

std::vector<std::string> naive_lines(const std::string& text) {
  std::vector<std::string> result{""};
  for (const char byte : text + "\n") {
    if (byte != '\n') {
      result.back() += byte;
    } else {
      result.back().erase(result.back().find_last_not_of(' ') + 1);
      result.emplace_back();
    }
  }
  while (!result.empty() && result.back().empty()) result.pop_back();
  return result;
}

std::vector<double> naive_numbers(const std::vector<std::string>& words) {
  std::vector<double> numbers;
  numbers.reserve(words.size());
  for (const std::string& word : words) numbers.push_back(std::stod(word));
  return numbers;
}

TEST(Comparison, AgreesWithNaiveVersionsAlsoAcrossBufferBoundaries) {
  for (unsigned seed = 0; seed < 6000; ++seed) {
    std::mt19937 random(seed);
    const auto piece = [&](std::size_t most) {
      std::string text(random() % (most + 1), ' ');
      for (char& byte : text) byte = "01 \n"[random() % 4];
      return text;
    };
    const std::string start = piece(4);
    const std::string end = piece(4);
    const std::string output = start + piece(3) + end;
    const std::string answer = start + piece(3) + end;
    const std::string padding = seed % 10 == 0 ? std::string(65'529 + seed % 7, 'x') + "\n" : "";
    const auto accepts = [&](const Comparison& comparison) {
      return judged(comparison, padding + output, padding + answer) == "AC";
    };
    const auto printed = *split_words(output);
    const auto expected = *split_words(answer);
    SCOPED_TRACE(seed);
    ASSERT_EQ(accepts(tokens), printed == expected);
    ASSERT_EQ(accepts(lines), naive_lines(output) == naive_lines(answer));
    ASSERT_EQ(accepts(exact), output == answer);
    ASSERT_EQ(accepts({Comparison::Kind::tokens, 0.5}),
              naive_numbers(printed) == naive_numbers(expected));
  }
}

/// Splits the text into tokens. Blanks that the comparison cares about become items too.
std::vector<std::string> naive_items(const std::string& text, const Comparison& comparison) {
  std::vector<std::string> items;
  bool in_token = false;
  for (const char byte : comparison.ignores_case ? lower_case(text) : text) {
    if (!is_blank(byte)) {
      if (!in_token) items.emplace_back();
      items.back() += byte;
    } else if (comparison.spacing == Comparison::Spacing::exact ||
               (comparison.spacing == Comparison::Spacing::line_breaks && byte == '\n')) {
      items.emplace_back(1, byte);
    }
    in_token = !is_blank(byte);
  }
  const bool forgives_end = comparison.spacing == Comparison::Spacing::line_breaks;
  while (forgives_end && !items.empty() && items.back() == "\n") items.pop_back();
  for (std::string& item : items) {
    if (comparison.absolute_tolerance && std::ranges::all_of(item, is_digit))
      item = std::to_string(std::stoll(item));
  }
  return items;
}

TEST(Comparison, SpacingAndCaseAgreeWithANaiveVersion) {
  int forgiven = 0;
  for (unsigned seed = 0; seed < 10'000; ++seed) {
    std::mt19937 random(seed);
    const std::string_view alphabet = seed % 2 == 0 ? "aA0 \n\r" : "aA01[{ \t\n\n";
    const auto piece = [&](std::size_t most) {
      std::string text(random() % (most + 1), ' ');
      for (char& byte : text) byte = alphabet[random() % alphabet.size()];
      return text;
    };
    Comparison comparison{.spacing = static_cast<Comparison::Spacing>(random() % 3),
                          .ignores_case = random() % 2 == 0};
    if (random() % 2 == 0) comparison.absolute_tolerance = 0.5;
    std::string output;
    std::string answer;
    for (std::size_t part = 0, parts = 1 + random() % 3; part < parts; ++part) {
      const std::string same = piece(3);
      output += same + piece(1);
      answer += same + piece(1);
    }
    const bool alike = naive_items(output, comparison) == naive_items(answer, comparison);
    const std::string padding = seed % 50 == 0 ? std::string(65'529 + seed % 7, 'x') + "\n" : "";
    ASSERT_EQ(judged(comparison, padding + output, padding + answer) == "AC", alike)
        << "seed " << seed << ": '" << output << "' for '" << answer << "'";
    forgiven += alike && output != answer ? 1 : 0;
  }
  EXPECT_GT(forgiven, 300);
}

TEST(Comparison, EachToleranceStandsAlone) {
  const Comparison absolute{.absolute_tolerance = 0.1};
  const Comparison relative{.relative_tolerance = 0.1};
  EXPECT_EQ(judged(absolute, "0.1", "0"), "AC");
  EXPECT_NE(judged(relative, "0.1", "0"), "AC");
  EXPECT_NE(judged(absolute, "90", "100"), "AC");
  EXPECT_EQ(judged(relative, "90", "100"), "AC");
  EXPECT_NE(judged(relative, "100", "90"), "AC");
}

TEST(Comparison, AByteOrderMarkMayBeHeldAgainstTheOutput) {
  EXPECT_NE(judged({.forgives_byte_order_mark = false}, "\xEF\xBB\xBFyes", "yes"), "AC");
}

}  // namespace
}  // namespace arbitro::grading
