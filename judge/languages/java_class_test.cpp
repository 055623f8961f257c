#include "languages/java_class.hpp"

#include <gtest/gtest.h>

namespace arbitro::languages {
namespace {

/// Returns the names of the file and the main class, as "file main". In `source`, MAIN stands for a
/// main method.
std::string names_in(std::string source) {
  for (std::size_t at = 0; (at = source.find("MAIN")) != std::string::npos;) {
    source.replace(at, 4, "public static void main(String[] arguments) {}");
  }
  const JavaNames names = java_names(source);
  return names.file_class + " " + names.main_class;
}

TEST(JavaNames, FollowThePublicClassAndThePackage) {
  EXPECT_EQ(names_in("class Edge {} public final class Sum { MAIN }"), "Sum Sum");
  EXPECT_EQ(names_in("package a . b; import c.D; public class Sum { MAIN }"), "Sum a.b.Sum");
  EXPECT_EQ(names_in("public record Città(int x) { MAIN }"), "Città Città");
}

TEST(JavaNames, RunTheClassThatHasMain) {
  EXPECT_EQ(names_in("public class Sum {} class Start { MAIN }"), "Sum Start");
  EXPECT_EQ(names_in("class Outer { static class Inner { MAIN } }"), "Outer Outer$Inner");
  EXPECT_EQ(names_in("class Trial { MAIN } class Main { MAIN }"), "Trial Main");
  EXPECT_EQ(names_in("class Main { MAIN } public class Sum { MAIN }"), "Sum Sum");
}

TEST(JavaNames, PassOverOtherMethodsNamedMain) {
  EXPECT_EQ(names_in("public class A { void main() {} void main(String s) {} } class B { MAIN }"),
            "A B");
  EXPECT_EQ(names_in("class A {} class B { static void main(final String... s) {} }"), "A B");
}

TEST(JavaNames, IgnoreCommentsAndLiterals) {
  EXPECT_EQ(names_in(R"(// public class Old { MAIN }
      /* package old; */ class A { char c = '{'; String s = "\" MAIN }"; Object o = A.class; }
      public class B { MAIN })"),
            "B B");
}

TEST(JavaNames, LeaveNonsenseToTheCompiler) {
  for (const std::string source :
       {"", "}}} class", "\"open", "/* open", "package", "{ void main"}) {
    EXPECT_EQ(names_in(source), "Main Main") << source;
  }
}

}  // namespace
}  // namespace arbitro::languages
