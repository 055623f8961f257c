#include "base/text/difference.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text/text.hpp"

namespace arbitro::inline base {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

std::string parting(std::string_view left, std::string_view right) {
  const auto found = first_difference(left, right);
  return found ? std::string(found->left) + "|" + std::string(found->right) : "same";
}

std::string numbers(int count, char separator) {
  std::string text;
  for (int i = 1; i <= count; ++i) text += std::to_string(i) + separator;
  return text;
}

TEST(Difference, PrefersWordsToBlanks) {
  EXPECT_EQ(parting("1  2 3\n", "1 2 4\n"), "3|4");
  EXPECT_EQ(parting("1  2\n", "1 2\n"), "  | ");
  EXPECT_EQ(parting("1\n", "1\n2\n"), "|2");
  EXPECT_EQ(parting("1 2\n", "1 2\n"), "same");
  EXPECT_EQ(parting("", ""), "same");
}

TEST(Difference, ACutIsNone) { EXPECT_EQ(parting("1 2[…]", "1 23 4"), "same"); }

TEST(Excerpt, IsPrintableAndCutBetweenCharacters) {
  EXPECT_EQ(excerpt_of("a\x1b\n"), "a\\x1b\n");
  EXPECT_EQ(excerpt_of(numbers(100, '\n')), numbers(40, '\n') + "[…]");
  EXPECT_THAT(excerpt_of(std::string(2999, 'a') + "üü"), EndsWith("aü[…]"));
}

TEST(Excerpt, HoldsADifferenceThatLiesFarIn) {
  for (const char separator : {'\n', ' '}) {
    const std::string answer = numbers(9000, separator);
    const auto [left, right] = excerpts_at_difference(replace_all(answer, "7000", "x"), answer);
    EXPECT_EQ(parting(left, right), "x|7000");
    EXPECT_LT(left.size(), 4000U);
    EXPECT_THAT(
        right, AllOf(HasSubstr("6999"), StartsWith(separator == ' ' ? "[the start is left out]\n"
                                                                    : "[from line 6992]\n6992\n")));
  }
}

}  // namespace
}  // namespace arbitro::inline base
