#include "base/text/legacy_encoding.hpp"

#include <gmock/gmock.h>

#include "base/errors.hpp"

namespace arbitro::inline base {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class LegacyText : public testing::Test {
 protected:
  LegacyEncoding named(const std::string& name) {
    return {name, [this](const std::string& notice) { told += notice; }};
  }

  std::string told;
};

TEST_F(LegacyText, IsReadInTheNamedEncodingUnlessItIsUnicode) {
  EXPECT_EQ(decode_document("a.csv", "\xA3ukasz\r\n", named("cp1250")), "Łukasz\n");
  EXPECT_EQ(decode_document("a.csv", "\x8C\x63", named("CP949")), "똠");
  EXPECT_EQ(decode_document("a.csv", {"a\0b\0", 4}, named("utf-16le")), "ab");
  EXPECT_EQ(decode_document("a.csv", "Łukasz", named("gbk")), "Łukasz");
  EXPECT_EQ(decode_document("a.csv", "Łukasz", named("")), "Łukasz");
  EXPECT_EQ(told, "");
  EXPECT_FALSE(is_encoding_name("klingon") || is_encoding_name(""));
}

TEST_F(LegacyText, AnAssumptionIsToldAndAWrongEncodingIsRefused) {
  EXPECT_EQ(decode_document("a.csv", "Zo\xEB", named("")), "Zoë");
  EXPECT_THAT(told, AllOf(HasSubstr("a.csv"), HasSubstr("Windows-1252"), HasSubstr("--encoding")));
  EXPECT_THAT([&] { decode_document("a.csv", "Zo\xEB\n", named("gbk")); },
              testing::ThrowsMessage<PackageError>(HasSubstr("a.csv: this is not text in gbk")));
}

TEST_F(LegacyText, AFileNameInAnotherEncodingIsNotLost) {
  NameDecoder names(named("gbk"), "cp850");
  EXPECT_EQ(names.decode("\xCD\xF5"), "王");
  names.notify_about("a.zip");
  EXPECT_EQ(told, "");
  EXPECT_EQ(names.decode("Jos\x82 N"), "José N");
  names.notify_about("a.zip");
  EXPECT_THAT(told,
              HasSubstr("a.zip has file names that are not gbk, and they were read as CP850"));
}

}  // namespace
}  // namespace arbitro::inline base
