#include "classroom/student_matcher.hpp"

#include <gmock/gmock.h>

#include "base/text/text.hpp"

namespace arbitro::classroom {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Matching : public testing::Test {
 protected:
  /// Returns whom each path counts for. A student is shown by id, or by name if there is none, and
  /// with a '?' if not on the roster. A path may start with the folder of its download and a '|'.
  std::string students(const std::vector<std::string>& paths, const std::string& listed = "") {
    std::optional<Roster> roster;
    if (!listed.empty()) roster.emplace(parse_roster("", listed));
    std::vector<Author> authors;
    for (const std::string& path : paths) {
      const std::size_t start = path.find('|') + 1;
      Ownership owner = ownership_of(path.substr(start), {"sum"}, true).value();
      owner.scope = path.substr(0, start);
      authors.push_back(author_of(owner));
    }
    ClassWork work;
    const StudentMatcher matcher({authors.begin(), authors.end()}, roster, work);
    remarks = work.remarks;
    std::vector<std::string> all;
    for (const Author& author : authors) {
      std::vector<std::string> own;
      for (const std::size_t index : matcher.students_of(author)) {
        const Student& student = work.students[index];
        const bool is_apart = roster && index >= roster->entries().size();
        own.push_back((student.id.empty() ? student.name : student.id) + (is_apart ? "?" : ""));
      }
      all.push_back(join(own, "+"));
    }
    return join(all, " ");
  }

  static std::string moodle(const std::string& prefix) {
    return prefix + "_assignsubmission_file/a.c";
  }

  std::vector<std::string> remarks;
};

TEST_F(Matching, TwoIdsAreTwoPeopleHoweverAlikeTheirNames) {
  for (const char* other : {"Lin Mei_2", "Méi Lin_2", "mei lin_2"}) {
    EXPECT_EQ(students({moodle("Mei Lin_1"), moodle(other)}, "name,id\nMei Lin,S1\n"), "S1 2?");
    EXPECT_THAT(remarks, ElementsAre(HasSubstr("(2) is not on the roster")));
    EXPECT_EQ(students({moodle("Mei Lin_1"), moodle(other)}), "1 2");
    EXPECT_THAT(remarks, IsEmpty());
  }
  EXPECT_EQ(students({moodle("Mei Lin_1"), moodle("Mei Lin_2")}, "name,id\nMei Lin,S1\n"), "1? 2?");
  EXPECT_EQ(students({"a|lin_1_100_a.c", "b|lin_2_101_a.c"}), "1 2");
}

TEST_F(Matching, AChoiceBetweenLookalikesIsRemarkedOn) {
  EXPECT_EQ(students({moodle("Mei Lin_1"), moodle("Lin Mei_2")},
                     "Student,ID\n\"Mei, Lin\",S2\n\"Lin, Mei\",S1\n"),
            "S1 S2");
  EXPECT_THAT(remarks, testing::Contains(HasSubstr("check that it is not Mei, Lin (S2)")));
  EXPECT_EQ(students({"Rene Roy.c"}, "name,id\nRené Roy,S1\nRene Roy,S2\n"), "S2");
  EXPECT_THAT(remarks, ElementsAre(HasSubstr("check that it is not René Roy")));
  EXPECT_EQ(students({"Mei Lin.c", "Lin Mei.c", "mei_lin.c", "S1.c"}, "name,id\nMei Lin,S1\n"),
            "S1 S1 S1 S1");
  EXPECT_THAT(remarks, ElementsAre(HasSubstr("count for one student")));
  students({"Mei Lin.c", "lin_mei.c"});
  EXPECT_THAT(remarks, ElementsAre(HasSubstr("may be the same person")));
}

TEST_F(Matching, AnIdComesBeforeAName) {
  const std::string worksheet =
      "Identifier,Full name,Status\nParticipant 1,Al Ash,\nParticipant 2,Bo Bay,\n";
  EXPECT_EQ(students({moodle("Bo Bay_1"), moodle("Al Ash_2")}, worksheet),
            "Participant 1 Participant 2");
  EXPECT_THAT(remarks, testing::Contains(HasSubstr("because of the id")));
  EXPECT_EQ(students({moodle("Al Ash_1"), moodle("Bo Bay_9")}, worksheet), "Participant 1 9?");
  EXPECT_THAT(remarks, ElementsAre(HasSubstr("has another id")));
  EXPECT_EQ(students({"oakal_11_100_a.c"}, "Student,ID\n\"Ash, Al\",11\n"), "11");
  EXPECT_EQ(students({"a|ashal_11_100_a.c", "b|oakal_11_101_a.c"}), "11 11");
  EXPECT_THAT(remarks, ElementsAre(HasSubstr("because of the id")));
}

TEST_F(Matching, ASchoolsOwnNumbersAreNotTakenForMoodles) {
  EXPECT_EQ(students({moodle("Al Ash_2"), moodle("Bo Bay_3")}, "name,id\nAl Ash,1\nBo Bay,2\n"),
            "1 2");
  EXPECT_THAT(remarks, ElementsAre(HasSubstr("only the name was used")));
}

TEST_F(Matching, EachMoodleDownloadHasItsOwnIds) {
  const std::vector<std::string> paths{moodle("a|Al Ash_1"), moodle("b|Al Ash_7")};
  EXPECT_EQ(students(paths), "1 1");
  EXPECT_EQ(students(paths, "Identifier,Full name,Status\nParticipant 1,Al Ash,\n"),
            "Participant 1 Participant 1");
  EXPECT_THAT(remarks, ElementsAre(HasSubstr("matched by name")));
}

TEST_F(Matching, BlindMarkingNeedsNoNames) {
  for (const char* worksheet :
       {"Identifier,Status,Grade\nParticipant 1,,\nParticipant 2,,\n",
        "Identifier,Full name\nParticipant 1,Al Ash\nParticipant 2,Bo Bay\n"}) {
    EXPECT_EQ(students({moodle("Participant_2"), moodle("Participant_1")}, worksheet),
              "Participant 2 Participant 1");
    EXPECT_THAT(remarks, IsEmpty());
  }
  EXPECT_EQ(students({"anon_Qx7pA_100_a.c"}, "Al Ash\n"), "Qx7pA?");
  EXPECT_THAT(remarks, ElementsAre(HasSubstr("Canvas hides the name")));
}

TEST_F(Matching, AGroupsWorkCountsForEachMemberEvenIfItsIdIsAStudents) {
  const std::string roster =
      "name,id,Gruppe\nAl Ash,1,Owls\nBo Bay,2,Owls\nCy Cox,3,Default group\nDi Day,4,Elk_2\n";
  EXPECT_EQ(students({moodle("Owls_3"), moodle("Default group"), moodle("Elk 2_1")}, roster),
            "1+2 3 4");
  EXPECT_EQ(students({"owls_1_100_a.c"}, roster), "1+2");
  EXPECT_EQ(students({moodle("Owls-Al Ash_71"), moodle("Owls-Bo Bay_72")}, roster), "1 2");
  EXPECT_THAT(remarks, IsEmpty());
  EXPECT_EQ(students({moodle("Owls_8"), moodle("Owls_9")}, roster), "8? 9?");
}

}  // namespace
}  // namespace arbitro::classroom
