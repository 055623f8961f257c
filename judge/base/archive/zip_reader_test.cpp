#include "base/archive/zip_reader.hpp"

#include <gmock/gmock.h>

#include "base/errors.hpp"
#include "base/text/text.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"
#include "support/zip.hpp"

namespace arbitro::inline base {
namespace {

using testing::HasSubstr;

class Archive : public testing::Test {
 protected:
  void pack(const std::vector<test::ZipEntry>& entries) const {
    test::write_zip(files / "a.zip", entries);
  }
  void damage(std::string_view from, std::string_view to) const {
    files.write("a.zip", replace_all(files.read("a.zip"), from, to));
  }

  /// Unpacks the zip into `out`. Returns the reason if the zip is refused.
  std::string refusal(const ArchiveLimits& limits = {}) const {
    remove_all(files / "out");
    try {
      unpack_zip(files / "a.zip", files / "out", limits);
      return "";
    } catch (const UsageError& error) {
      return error.what();
    }
  }

  test::Scratch files;
};

TEST_F(Archive, UnpacksFilesFoldersAndLinksLessWhatMacosAdds) {
  pack({{"./a/b.txt", "one\r\n"},
        {"a\\città.txt", "two"},
        {"empty/", ""},
        {"c/link", "../a/b.txt", true},
        {"__MACOSX/a/b.txt", "x"},
        {"a/._b.txt", "x"}});
  ASSERT_EQ(refusal(), "");
  EXPECT_EQ(files.read("out/c/link"), "one\r\n");
  EXPECT_EQ(files.read("out/a/città.txt"), "two");
  EXPECT_TRUE(is_directory(files / "out/empty"));
  EXPECT_FALSE(exists(files / "out/__MACOSX") || exists(files / "out/a/._b.txt"));
}

TEST_F(Archive, ANameInTheCodePageOfDosIsDecoded) {
  pack({{"citt#.txt", "x"}});
  damage("citt#", "citt\x85");
  ASSERT_EQ(refusal(), "");
  EXPECT_EQ(files.read("out/città.txt"), "x");
}

TEST_F(Archive, AnEntryWhoseNameIsNotTheUtf8ThatItClaimsIsNotLost) {
  pack({{"città.txt", "x"}});
  damage("à", "\xFF\xFF");
  EXPECT_THAT(refusal(), HasSubstr("not valid text"));
}

TEST_F(Archive, APathThatLeadsOutsideIsRefusedBeforeAnyWork) {
  const std::string absolute = files / "escaped";
  for (const char* name :
       {"../escaped", "a/../../escaped", "..\\escaped", "C:\\x", absolute.c_str()}) {
    pack({{"first", "x"}, {name, "x"}});
    EXPECT_THAT(refusal(), HasSubstr("leads outside the zip")) << name;
    EXPECT_FALSE(exists(files / "out") || exists(files / "escaped"));
  }
}

TEST_F(Archive, SoIsALinkEvenByWayOfAnother) {
  files.write("private", "x");
  for (const std::string& target :
       std::vector<std::string>{"../private", files / "private", "here/../private", "link"}) {
    pack({{"here", ".", true}, {"link", target, true}});
    EXPECT_THAT(refusal(), HasSubstr("'link' is a link that leads outside")) << target;
  }
}

TEST_F(Archive, NothingIsWrittenThroughALink) {
  pack({{"here", ".", true}, {"up", "here/..", true}, {"up/escaped", "x"}});
  EXPECT_THAT(refusal(), HasSubstr("'up' is there twice"));
  EXPECT_FALSE(exists(files / "escaped"));
}

TEST_F(Archive, TwoEntriesOfOneNameAreRefused) {
  for (const char* second : {"a", "a/b"}) {
    pack({{"a", "one"}, {second, "two"}});
    EXPECT_THAT(refusal(), HasSubstr("is there twice")) << second;
  }
}

TEST_F(Archive, EachLimitHoldsExactly) {
  pack({{"a", "12345"}, {"b", "123"}});
  EXPECT_EQ(refusal({.entries = 2, .total = 8, .file = 5}), "");
  EXPECT_THAT(refusal({.entries = 1}), HasSubstr("'b' is past the limit of 1 entries"));
  EXPECT_THAT(refusal({.total = 7}), HasSubstr("'b' takes the zip past the limit"));
  EXPECT_THAT(refusal({.file = 4}), HasSubstr("'a' unpacks to more than the limit"));
  EXPECT_FALSE(exists(files / "out"));
  pack({{std::string(300, 'n'), "x"}});
  EXPECT_THAT(refusal(), HasSubstr("too long a name"));
}

TEST_F(Archive, DamageIsNamed) {
  pack({{"a", "the first"}, {"b", "the second"}});
  const std::string whole = files.read("a.zip");
  damage("second", "sekond");
  EXPECT_THAT(refusal(), HasSubstr("'b' cannot be unpacked"));
  files.write("a.zip", whole.substr(0, whole.find("second")));
  EXPECT_THAT(refusal(), HasSubstr("'b' is the last that can be seen"));
  files.write("a.zip", "<html>Not found</html>");
  EXPECT_THAT(refusal(), HasSubstr("is not a zip file"));
}

TEST_F(Archive, NoTruncationPassesForAWholeZip) {
  pack({{"a", "the first"}, {"b", "the second"}});
  const std::string whole = files.read("a.zip");
  for (std::size_t size = 0; size < whole.size(); ++size) {
    files.write("a.zip", whole.substr(0, size));
    EXPECT_NE(refusal(), "") << size;
  }
}

TEST_F(Archive, NamesAreReadInTheNamedEncodingOrElseTheUserIsTold) {
  // The second byte of the Japanese letter is a backslash.
  pack({{"##.txt", "x"}});
  damage("##", "\x94\\");
  std::string told;
  LegacyEncoding encoding{"cp932", [&](const std::string& notice) { told += notice; }};
  unpack_zip(files / "a.zip", files / "named", {}, encoding);
  EXPECT_EQ(files.read("named/能.txt") + told, "x");
  encoding.name = "";
  unpack_zip(files / "a.zip", files / "assumed", {}, encoding);
  EXPECT_THAT(told,
              testing::AllOf(HasSubstr("a.zip"), HasSubstr("CP850"), HasSubstr("--encoding")));
}

TEST_F(Archive, ALegacyNameMayLookLikeUtf8ButAMarkedNameIsUtf8) {
  pack({{"1##.txt", "one"}, {"2##.txt", "two"}, {"3é.txt", "three"}});
  damage("1##", "1\xCD\xF5");
  damage("2##", "2\xC3\xA9");
  unpack_zip(files / "a.zip", files / "out", {}, {"gbk"});
  EXPECT_THAT(file_names_in(files / "out"), testing::ElementsAre("1王.txt", "2茅.txt", "3é.txt"));
}

class OtherArchive : public testing::TestWithParam<const char*> {
 protected:
  /// Packs the entries and unpacks them into `out`. Returns the reason if that is refused.
  std::string refusal(const std::vector<test::ZipEntry>& entries,
                      const ArchiveLimits& limits = {}) const {
    test::write_archive(files / GetParam(), entries);
    // The format is recognised whatever the file is called.
    rename(files / GetParam(), files / "renamed.zip");
    try {
      unpack_archive(files / "renamed.zip", files / "out", limits);
      return "";
    } catch (const BadZip& error) {
      return error.defect();
    }
  }

  test::Scratch files;
};

TEST_P(OtherArchive, IsUnpackedWithinTheSameLimits) {
  EXPECT_EQ(without_archive_extension(GetParam()), "a");
  const std::vector<test::ZipEntry> entries{{"src/a", "12345"}, {"b", "123"}};
  EXPECT_THAT(refusal(entries, {.entries = 1}), HasSubstr("past the limit of 1 entries"));
  EXPECT_THAT(refusal(entries, {.total = 7}), HasSubstr("takes the archive past the limit"));
  EXPECT_THAT(refusal({{"../escaped", "x"}}), HasSubstr("leads outside the archive"));
  EXPECT_FALSE(exists(files / "out") || exists(files / "escaped"));
  ASSERT_EQ(refusal(entries, {.entries = 2, .total = 8, .file = 5}), "");
  EXPECT_EQ(files.read("out/src/a") + files.read("out/b"), "12345123");
}

INSTANTIATE_TEST_SUITE_P(Formats, OtherArchive,
                         testing::Values("a.tar", "a.tar.gz", "a.tar.bz2", "a.tar.xz", "a.7z",
                                         "a.rar"));

TEST_F(Archive, ATarsHardLinkIsUnpackedButMayNotLeadOutside) {
  files.write("in/a", "one");
  create_hard_link(files / "in/a", files / "in/b");
  const auto unpack_with = [&](const std::string& renaming, const std::string& out) {
    const test::Launch tar{
        {"tar", "-P", "--transform", renaming, "-cf", "../a.tar", "a", "b"}, {}, files / "in"};
    ASSERT_EQ(test::Running(tar).wait().status, 0);
    unpack_archive(files / "a.tar", files / out);
  };
  unpack_with("s,x,x,", "out");
  EXPECT_EQ(files.read("out/b"), "one");
  EXPECT_THAT([&] { unpack_with("s,^a$,../in/a,RS", "other"); },
              testing::ThrowsMessage<BadZip>(HasSubstr("'b' leads outside the archive")));
}

}  // namespace
}  // namespace arbitro::inline base
