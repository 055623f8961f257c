// These tests cover the user's own language table, and toolchains that are missing or in unusual
// places.

#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class UsersTable : public Workspace {
 protected:
  void SetUp() override { write_sum_problem(); }
  void write_table(const std::string& text) const {
    files.write("config/arbitro/languages.yaml", text);
  }
};

constexpr std::string_view awk_table = R"(tools:
  awk:
languages:
  awk:
    extensions: [awk]
    run: "{awk} -f {source}"
)";

TEST_F(UsersTable, AddsALanguage) {
  EXPECT_EQ(grade("a.awk", "{ print $1 + $2 }").status, 2);
  write_table(std::string(awk_table));
  const Finished graded = grade("a.awk", "{ print $1 + $2 }");
  EXPECT_EQ(graded.at("/verdict"), "AC") << graded;
}

TEST_F(UsersTable, MayBeNamedByAVariable) {
  environment["ARBITRO_LANGUAGES"] = files.write("mine.yaml", awk_table);
  EXPECT_EQ(grade("a.awk", "{ print $1 + $2 }").at("/verdict"), "AC");
}

TEST_F(UsersTable, ChangesOneKeyAndWhatWasCachedIsNotReused) {
  constexpr std::string_view source = "read a b; echo $((a + b + ERROR))\n";
  EXPECT_EQ(grade("a.sh", source).at("/verdict"), "AC");
  write_table("languages:\n  shell:\n    environment: {ERROR: 1}\n");
  EXPECT_EQ(grade("a.sh", source).at("/verdict"), "WA");
}

TEST_F(UsersTable, GetsFileLineAndRemedyForAMistake) {
  write_table("languages:\n  c:\n    name: C\n    compile: \"{gccc} {sources}\"\n");
  const Finished graded = grade("a.c", sum_in_c);
  EXPECT_EQ(graded.status, 2);
  EXPECT_EQ(graded.at("/error/diagnostics/0/file"), files / "config/arbitro/languages.yaml");
  EXPECT_EQ(graded.at("/error/diagnostics/0/line"), "4");
  EXPECT_THAT(graded.at("/error/diagnostics/0/remedy"), HasSubstr("'gcc'"));
}

TEST_F(UsersTable, AMissingCompilerIsAFaultOfTheHostThatNamesThePackage) {
  write_table("tools:\n  javac: {programs: [no-such-javac]}\n");
  const Finished graded = grade("A.java", "class A {}");
  EXPECT_EQ(graded.status, 3);
  EXPECT_THAT(graded.at("/error/message"), AllOf(HasSubstr("javac"), HasSubstr("default-jdk")));
}

TEST_F(UsersTable, SoIsAMissingLibrary) {
  write_table("tools:\n  gcc:\n    libraries: {libc.a: libc6-dev, libabsent.a: absent-dev}\n");
  const Finished graded = grade("a.c", sum_in_c);
  EXPECT_EQ(graded.status, 3);
  EXPECT_THAT(graded.at("/error/message"), HasSubstr("install the package absent-dev"));
}

TEST_F(UsersTable, ACompilerThatCannotBuildATrivialProgramIsAFaultOfTheHost) {
  write_table("languages:\n  c:\n    compile: \"{gcc} -nostdinc -o program {sources}\"\n");
  const Finished graded = grade("a.c", sum_in_c);
  EXPECT_EQ(graded.status, 3);
  EXPECT_THAT(graded.at("/error/message"),
              AllOf(HasSubstr("trivial program"), HasSubstr("stdio.h")));
}

TEST_F(UsersTable, MayAddAHint) {
  write_table("languages:\n  shell:\n    hints: [{verdicts: [WA], source: [a - b], text: Add.}]\n");
  EXPECT_EQ(grade("a.sh", "read a b; echo $((a-b))\n").at("/notes/0"), "Add.");
  EXPECT_EQ(grade("a.sh", "read a b; echo $((a-b)); exit 1\n").at("/notes"), "<absent>");
}

/// Adds a language whose interpreter is the shell under another name, in the user's home folder.
class ToolchainAtHome : public UsersTable {
 protected:
  void SetUp() override {
    UsersTable::SetUp();
    environment["HOME"] = files / "home";
    environment["PATH"] = (files / "home/shims:").string() + (files / "home/bin:").string() +
                          environment_value("PATH");
    write_table(R"(version_selectors: [$TOY_VERSION]
tools:
  toy: {package: toy-lang, locate: --where, expose: ["{prefix}/data"]}
languages:
  toy: {extensions: [toy], run: "{toy} {source}"}
)");
  }

  void write_program(const std::string& name, const std::string& script) const {
    permissions(files.write(name, "#!/bin/sh\n" + script), std::filesystem::perms::all);
  }

  void install(const std::string& prefix) const {
    write_program(prefix + "/bin/toy", R"([ "$1" = --where ] && echo "$0" || . "./$1")");
    files.write(prefix + "/data/answer", "3\n");
    files.write(prefix + "/lib/answer", "3\n");
  }

  /// Returns whether a submission can read the file `name`.
  bool can_read(const std::string& name) const {
    const std::string source = "read line < '" + (files / name).string() + "'; echo $line\n";
    const Finished graded = grade("a.toy", source);
    EXPECT_THAT(graded.at("/tests/0/verdict"), testing::AnyOf("AC", "WA")) << graded;
    return graded.at("/tests/0/verdict") == "AC";
  }
};

TEST_F(ToolchainAtHome, IsFoundBehindAShimAndShownAlone) {
  write_program("home/shims/toy", R"(exec "$HOME/versions/$TOY_VERSION/bin/toy" "$@")");
  install("home/versions/1");
  install("home/versions/2");
  files.write("home/answer", "3\n");
  environment["TOY_VERSION"] = "1";
  EXPECT_TRUE(can_read("home/versions/1/lib/answer"));
  EXPECT_TRUE(can_read("home/versions/1/data/answer"));
  EXPECT_FALSE(can_read("home/versions/2/lib/answer"));
  EXPECT_FALSE(can_read("home/answer"));
  environment["TOY_VERSION"] = "2";
  EXPECT_TRUE(can_read("home/versions/2/lib/answer"));
}

TEST_F(ToolchainAtHome, IsNotInstalledIfItsShimFails) {
  write_program("home/shims/toy", "echo 'no version is selected' >&2; exit 127");
  const Finished graded = grade("a.toy", "echo 3");
  EXPECT_EQ(graded.status, 3);
  EXPECT_THAT(graded.at("/error/message"), AllOf(HasSubstr("toy-lang"), HasSubstr("shims/toy")));
}

TEST_F(ToolchainAtHome, DoesNotMakeTheHomeFolderItsPrefix) {
  install("home");
  EXPECT_FALSE(can_read("home/lib/answer"));
  EXPECT_FALSE(can_read("home/data/answer"));
}

}  // namespace
}  // namespace arbitro::test
