// These tests cover links to files that several packages share.

#include "support/package_fixture.hpp"
#include "support/zip.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// The generator of the CMS task `p` imports a module that lies beside the task.
class SharedFiles : public PackageFixture {
 protected:
  SharedFiles() {
    write("task.yaml", "time_limit: 5\nmemory_limit: 256\ninfile: ''\noutfile: ''\n");
    write("gen/GEN", "1\n");
    write("gen/generatore.py", "import common\nprint(common.number)\n");
    write("sol/soluzione.sh", "read n; echo $((2 * n))\n");
    files.write("lib/common.py", "number = 7\n");
    link("gen/common.py", "../../lib/common.py");
  }

  void make_repository() const { files.write(".git/HEAD", "number = 7\n"); }
};

TEST_F(SharedFiles, OutsideARepositoryALinkNeedsRoot) {
  const auto names_remedy = AllOf(HasSubstr("leads out of the package"), HasSubstr("--root DIR"));
  EXPECT_THAT(score(doubler()), names_remedy);
  EXPECT_THAT(arbitro({"show", "p"}).err, names_remedy);
  EXPECT_EQ(summary(submit("print(14)", {"--root", "."})), "AC 100/100");
  EXPECT_THAT(summary(submit("print(14)", {"--root", "p"})), names_remedy);
  EXPECT_THAT(summary(submit("print(14)", {"--root", "nowhere"})), HasSubstr("not a folder"));
}

TEST_F(SharedFiles, RootNeedNotHoldThePackage) {
  write("gen/GEN", "#COPY: example.txt\n");
  link("example.txt", files.write("lib/example.txt", "3\n"));
  EXPECT_THAT(refusal(), HasSubstr("--root DIR"));
  EXPECT_EQ(summary(submit("print(6)", {"--root", "lib"})), "AC 100/100");
}

TEST_F(SharedFiles, ALinkMayLeadAnywhereInTheWorkTreeExceptIntoGit) {
  make_repository();
  EXPECT_EQ(score("print(14)"), "AC 100/100");
  EXPECT_EQ(show().at("/warnings"), "[]");
  link("gen/common.py", "../../.git/HEAD");
  EXPECT_THAT(score(doubler()), HasSubstr("into a .git folder"));
  EXPECT_THAT(summary(submit(doubler(), {"--root", "."})), HasSubstr("into a .git folder"));
  const Scratch elsewhere;
  link("gen/common.py", elsewhere.write("common.py", "number = 7\n"));
  EXPECT_THAT(score(doubler()), HasSubstr("leads out of the package"));
}

TEST_F(SharedFiles, AWorkTreeThatHoldsTheHomeFolderIsNotTrusted) {
  make_repository();
  link("sol/soluzione.sh", files.write("lib/right.sh", "echo 14\n"));
  EXPECT_EQ(refusal(), "");
  for (const Path& home : {files.path(), files / "lib"}) {
    environment["HOME"] = home;
    EXPECT_THAT(refusal(), HasSubstr("leads out of the package")) << home;
  }
}

TEST_F(SharedFiles, AZipStaysStrict) {
  write_zip(files / "p.zip", {{".git/HEAD", ""},
                              {"shared.txt", "1\n"},
                              {"p/problem.yaml", "format: 1\n"},
                              {"p/testcases/1.in", "../../shared.txt", true},
                              {"p/testcases/1.ans", "2\n"}});
  const Finished shown = arbitro({"show", "p.zip", "--root", "/"});
  EXPECT_EQ(shown.status, 2);
  EXPECT_THAT(shown.err, HasSubstr("leads out of the package"));
}

}  // namespace
}  // namespace arbitro::test
