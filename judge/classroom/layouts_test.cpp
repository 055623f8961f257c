#include "classroom/layouts.hpp"

#include <gtest/gtest.h>

#include "base/errors.hpp"
#include "classroom/names.hpp"
#include "classroom/path_pattern.hpp"

namespace arbitro::classroom {
namespace {

std::string told(const std::optional<Ownership>& owner) {
  if (!owner) return "nobody";
  return owner->student + "|" + owner->id + "|" + owner->own_path + "|" +
         (owner->problem ? std::to_string(*owner->problem) : "") + "|" + owner->attempt;
}

std::string of_two(const std::string& path) {
  return told(ownership_of(path, {"castle", "park"}, false));
}

TEST(Layouts, Moodle) {
  EXPECT_EQ(of_two("Jane Doe_12_assignsubmission_file_/src/castle.cpp"),
            "Jane Doe|12|src/castle.cpp||");
  EXPECT_EQ(of_two("Jane Doe_12_assignsubmission_file/castle.cpp"), "Jane Doe|12|castle.cpp||");
  EXPECT_EQ(of_two("J_ D_12_assignsubmission_file_my_castle.cpp"), "J_ D|12|my_castle.cpp||");
  EXPECT_EQ(of_two("Default group_assignsubmission_file/a.c"), "Default group||a.c||");
}

TEST(Layouts, Canvas) {
  EXPECT_EQ(of_two("doejane_12_3456_castle.cpp"), "doejane|12|castle.cpp||3456");
  EXPECT_EQ(of_two("doe-x_jane_LATE_12_3456_Main-2.java"), "doe-x_jane|12|Main.java||3456");
  EXPECT_EQ(of_two("doejane_12_3456_work-1.zip/park.py"), "doejane|12|work.zip/park.py||3456");
  EXPECT_EQ(of_two("doe_12_3456_/main.c"), "doe|12|main.c||3456");
  EXPECT_EQ(of_two("anon_Qx7pA_3456_a.c"), "anon_Qx7pA|Qx7pA|a.c||3456");
  EXPECT_EQ(of_two("LATE_anon_Qx7pA_3457_b-1.c"), "anon_Qx7pA|Qx7pA|b.c||3457");
  EXPECT_EQ(of_two("doe_LATE_12_text.html"), "doe|12|text.html||");
  EXPECT_EQ(of_two("_12_3456_a.c"), "12|12|a.c||3456");
  EXPECT_EQ(told(ownership_of("doe_1_234_sum-2.c", {"sum", "sum-2"}, false)), "doe|1|sum-2.c||234");
}

TEST(Layouts, FilesAndFolders) {
  EXPECT_EQ(of_two("jane_castle (2).cpp"), "jane||jane_castle (2).cpp|0|");
  EXPECT_EQ(of_two("Park - Jane Doe.py"), "Jane Doe||Park - Jane Doe.py|1|");
  EXPECT_EQ(of_two("Jin Park_park_v2.c"), "Jin Park||Jin Park_park_v2.c|1|");
  EXPECT_EQ(of_two("Jin Park - castle.c"), "Jin Park||Jin Park - castle.c|0|");
  EXPECT_EQ(of_two("hw1_castle_jane.c"), "hw1_jane||hw1_castle_jane.c|0|");
  EXPECT_EQ(of_two("castle_Ivo_New_fixed.c"), "Ivo_New||castle_Ivo_New_fixed.c|0|");
  EXPECT_EQ(of_two("castle_1234.c"), "1234||castle_1234.c|0|");
  EXPECT_EQ(of_two("Park/castle.cpp"), "Park||castle.cpp||");
  EXPECT_EQ(of_two("Jane.zip/hw/park.py"), "Jane||hw/park.py||");
  EXPECT_EQ(of_two("Jane.tar.gz/hw/park.py"), "Jane||hw/park.py||");
  EXPECT_EQ(of_two("castle.cpp"), "nobody");
  EXPECT_EQ(told(ownership_of("Jin Park.cpp", {"park"}, false)), "Jin Park||Jin Park.cpp||");
  EXPECT_EQ(told(ownership_of("student12.cpp", {"park"}, false)), "student12||student12.cpp||");
}

TEST(Layouts, Patterns) {
  const auto match = [](const std::string& pattern, const std::string& path) {
    return told(PathPattern(pattern, {"castle", "park"}).ownership_of(path));
  };
  EXPECT_EQ(match("{student}_{problem}_{attempt}.*", "de_la_cruz_Park_2.c"),
            "de_la_cruz||de_la_cruz_Park_2.c|1|2");
  EXPECT_EQ(match("hw1-{student}/", "hw1-jane/src/a.c"), "jane||src/a.c||");
  EXPECT_EQ(match("**/{id}-{student}", "3b/x/7-jane/a.c"), "jane|7|a.c||");
  EXPECT_EQ(match("{problem}/{student}.*", "moat/jane.c"), "nobody");
  EXPECT_EQ(match("*a*a*a*a*a*a*a*a*a*a*b{student}", std::string(200, 'a')), "nobody");
  EXPECT_THROW(match("{name}.*", ""), UsageError);
  EXPECT_THROW(match("*.c", ""), UsageError);
}

TEST(Names, AProblemIsMentionedOnlyByWholeWords) {
  const auto mentioned = [](std::string_view name) {
    std::string indices;
    for (const Mention& mention : mentions_in(name, {"park", "p1", "sum", "sum-2"}))
      indices += std::to_string(mention.problem);
    return indices;
  };
  EXPECT_EQ(mentioned("hw3_PARK2"), "0");
  EXPECT_EQ(mentioned("MyParkSolution"), "0");
  EXPECT_EQ(mentioned("parking spark p10"), "");
  EXPECT_EQ(mentioned("sum2"), "3");
  EXPECT_EQ(mentioned("p1 and sum"), "12");
}

}  // namespace
}  // namespace arbitro::classroom
