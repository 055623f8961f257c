#include "languages/placeholders.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace arbitro::languages {
namespace {

using testing::ElementsAre;

TEST(Placeholders, AreNamesInBraces) {
  EXPECT_THAT(placeholders_in("{g++} -Xmx{heap_mib}m { print } {} {{a} {open"),
              ElementsAre("g++", "heap_mib", "a"));
}

TEST(Placeholders, BecomeSeveralWordsOnlyWhenAlone) {
  const Placeholders values{{"files", {"a b", "c"}}, {"n", {"1"}}};
  EXPECT_THAT(expand({"{files}", "-f={files}", "{n}+{n}", "{other}"}, values),
              ElementsAre("a b", "c", "-f=a b c", "1+1", "{other}"));
}

}  // namespace
}  // namespace arbitro::languages
