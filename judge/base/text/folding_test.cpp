#include "base/text/folding.hpp"

#include <filesystem>
#include <locale>

#include <gmock/gmock.h>

namespace arbitro::inline base {
namespace {

using testing::ElementsAre;

std::string utf8_of(char32_t letter) {
  return std::filesystem::path(std::u32string(1, letter)).string();
}

TEST(Folding, DropsCaseAccentsAndPunctuation) {
  EXPECT_THAT(folded_words("O'Neil, Zoë"), ElementsAre("oneil", "zoe"));
  EXPECT_THAT(folded_words("O’NEIL\u00A0Zoe\u0308"), ElementsAre("oneil", "zoe"));
  EXPECT_THAT(folded_words("Zo\xEB"), ElementsAre("zoe"));
  EXPECT_THAT(folded_words("Łukasz_Weiß-Žák 2"), ElementsAre("lukasz", "weiss", "zak", "2"));
  EXPECT_THAT(folded_words("李 雷"), ElementsAre("李", "雷"));
  EXPECT_THAT(folded_words(" -'- "), ElementsAre());
}

TEST(Folding, GivesTheLettersThatStoredSlugsAndUserNamesWereMadeOf) {
  std::string folded;
  for (char32_t letter = 0xC0; letter <= 0x17F; ++letter)
    folded += join(folded_words(utf8_of(letter)), "");
  EXPECT_EQ(folded,
            "aaaaaaaceeeeiiiidnoooooouuuuytssaaaaaaaceeeeiiiidnoooooouuuuyty"
            "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
            "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs");
  EXPECT_THAT(folded_words("Ștefan Nguyễn"), ElementsAre("Ștefan", "nguyễn"));
}

TEST(Folding, GivesTheKeysThatStoredUserNamesHave) {
  // Existing sites hold keys that were made with the C library's case mapping. The later blocks of
  // Unicode gain letters with each version, so the two libraries may differ in those blocks.
  const std::locale unicode("C.UTF-8");
  for (wchar_t letter = 1; letter < 0x1C80; ++letter) {
    ASSERT_EQ(case_folded(utf8_of(letter)),
              utf8_of(std::tolower(std::toupper(letter, unicode), unicode)));
  }
  EXPECT_EQ(case_folded("A\xFF"), "a\xFF");
}

}  // namespace
}  // namespace arbitro::inline base
