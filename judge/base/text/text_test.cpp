#include "base/text/text.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "base/text/encoding.hpp"
#include "base/units.hpp"
#include "support/scratch.hpp"

namespace arbitro::test {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using testing::ElementsAre;

TEST(Text, NumbersInNamesSortByValue) {
  std::vector<std::string> names{"t10", "10", "t2b", "2", "t02", "1", "t2", "t"};
  std::ranges::sort(names, naturally_before);
  EXPECT_THAT(names, ElementsAre("1", "2", "10", "t", "t02", "t2", "t2b", "t10"));
}

TEST(Text, WordsAreSplitWithQuotesButNoExpansion) {
  EXPECT_THAT(*split_words(R"(gen  'a b' "c \" d" e\ f '' $HOME)"),
              ElementsAre("gen", "a b", "c \" d", "e f", "", "$HOME"));
  EXPECT_FALSE(split_words("gen 'open"));
}

TEST(Text, SuggestsTheNearestOrListsAll) {
  EXPECT_EQ(suggest("chekcer", {"title", "checker"}), "did you mean 'checker'?");
  EXPECT_EQ(suggest("time_limit", {"time", "memory"}), "did you mean 'time'?");
  EXPECT_EQ(suggest("zzzzz", {"title", "checker"}), "use one of: title, checker");
}

TEST(Encoding, EveryWayOfSavingGivesTheSameText) {
  for (const std::string& saved : {"a b\n1\n"s, "\xEF\xBB\xBF"s + "a b\r\n1\r\n",
                                   as_utf16("a b\r\n1\r\n"), "\xFE\xFF\0a\0 \0b\0\n\0001\0\n"s}) {
    EXPECT_EQ(clean_text(saved), "a b\n1\n");
  }
  EXPECT_EQ(to_utf8("m\xFCller \x80"), "müller €");
  EXPECT_EQ(to_utf8("müller"), "müller");
  EXPECT_EQ(to_utf8("m\x81ller", legacy_zip_encoding), "müller");
}

TEST(Encoding, UTF16IsNotGuessedWithoutItsByteOrderMark) {
  const std::string unmarked = as_utf16("a b\n1\n").substr(2);
  EXPECT_EQ(clean_text(unmarked), unmarked);
}

TEST(Encoding, WhatIsInvisibleOrSteersATerminalIsSpelledOut) {
  const std::string shown = printable("é\x1b[2J\0\xFF\r\xC2\xA0\xE2\x80\xAE\xED\xA0\x80\t\n"s);
  EXPECT_EQ(shown, "é\\x1b[2J\\x00\\xff\\r\\u00a0\\u202e\\xed\\xa0\\x80\t\n");
  EXPECT_EQ(printable(shown), shown);
  EXPECT_EQ(printable("a\u061C\U000E0041"), "a\\u061c\\U000e0041");
  EXPECT_EQ(printable("山田\u3000太郎 ❤\uFE0F"), "山田\u3000太郎 ❤\uFE0F");
}

TEST(Units, TimesAreReadAsPeopleWriteThem) {
  EXPECT_EQ(parse_time_limit("1"), 1s);
  EXPECT_EQ(parse_time_limit("1.5"), 1500ms);
  EXPECT_EQ(parse_time_limit("1500ms"), 1500ms);
  EXPECT_EQ(parse_time_limit("2 s"), 2s);
  EXPECT_EQ(parse_time_limit("5m"), 5min);
  EXPECT_EQ(parse_time_limit("1 min 30 s"), 90s);
  for (const char* bad :
       {"", "0", "-1", "1,5", "1 2", "s", "nan", "1e9", "2 hours", "0:30", "1 s sec"}) {
    EXPECT_FALSE(parse_time_limit(bad)) << bad;
  }
}

TEST(Units, SizesAreReadAsPeopleWriteThem) {
  for (const char* text : {"256", "256MB", "256 MiB", "256m", "0.25 GiB", "262144KB"}) {
    EXPECT_EQ(parse_bytes(text), 256 * mebibyte) << text;
  }
  EXPECT_FALSE(parse_bytes("268435456")) << "bytes mistaken for MiB";
  EXPECT_FALSE(parse_bytes("lots"));
}

TEST(Units, AreShownShortly) {
  EXPECT_EQ(format_duration(450us), "0.5 ms");
  EXPECT_EQ(format_duration(10s), "10 s");
  EXPECT_EQ(format_duration(1001ms), "1.001 s");
  EXPECT_EQ(format_bytes(100 * mebibyte), "100 MiB");
}

}  // namespace
}  // namespace arbitro::test
