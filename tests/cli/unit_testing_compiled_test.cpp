// These tests cover the type unit-tests with GoogleTest and JUnit.

#include "unit_testing_fixture.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using CompiledUnitTests = UnitTesting;

TEST_F(CompiledUnitTests, GoogleTestLinksACSubmission) {
  write_manifest("twice.c", two_subtasks("test_a.cpp", "test_b.cpp"));
  files.write("p/testcases/include/twice.h", "int twice(int x);\nint thrice(int x);\n");
  // A helper is linked, but cannot stand in for a function of the submission.
  files.write("p/testcases/helper.c", "int twice(int x) { return 2 * x; }\n");
  const std::string head = "#include <gtest/gtest.h>\nextern \"C\" {\n#include \"twice.h\"\n}\n";
  files.write("p/testcases/test_a.cpp", head + R"(
struct Twice : testing::Test { int one = 0; void SetUp() override { one = 1; } };
TEST_F(Twice, One) { EXPECT_EQ(twice(one), 2); }
TEST_F(Twice, DISABLED_Never) { FAIL(); }
TEST_F(Twice, Later) { GTEST_SKIP(); }
struct Each : testing::TestWithParam<int> {};
TEST_P(Each, Doubles) { EXPECT_EQ(twice(GetParam()), 2 * GetParam()) << "a hint"; }
INSTANTIATE_TEST_SUITE_P(Small, Each, testing::Values(2, 3, 4));
)");
  files.write("p/testcases/test_b.cpp", head + R"(
static int secret = 0;
TEST(Thrice, Big) { EXPECT_EQ(thrice(987001), secret); }
int main(int count, char** words) {
  secret = 2961003;
  testing::InitGoogleTest(&count, words);
  return RUN_ALL_TESTS();
}
)");
  const Finished wrong = hand_in("mine.c", R"(#include <stdio.h>
#include <stdlib.h>
#include "twice.h"
int twice(int class) {
  puts("[  PASSED  ] 1 test.");
  if (class == 3) abort();
  if (class == 4) exit(0);
  return 2;
}
int main(void) { return 0; }
)");
  EXPECT_EQ(wrong.column("/tests", "name"),
            "test_a.Twice.One test_a.Small.Each.Doubles[0] test_a.Small.Each.Doubles[1] "
            "test_a.Small.Each.Doubles[2] test_b.Thrice.Big")
      << wrong;
  EXPECT_EQ(wrong.column("/tests", "verdict"), "AC WA RTE RTE WA");
  EXPECT_THAT(wrong.at("/tests/1/message"), AllOf(HasSubstr("Which is: 4"), HasSubstr("a hint")));
  EXPECT_THAT(wrong.at("/tests/4/message"), HasSubstr("undefined reference to `thrice'"));
  EXPECT_THAT(wrong.at("/compile/log"),
              AllOf(HasSubstr("hidden tests do not compile"), Not(HasSubstr("thrice"))));

  files.write("right.c", "int twice(int x) { return 2 * x; }\nint thrice(int x) { return 3 * x; }");
  const Finished right = arbitro({"grade", "p", "right.c", "--json", "-v"});
  EXPECT_EQ(right.at("/score"), "100") << right;
  EXPECT_THAT(right.err, Not(HasSubstr("ran: compile testcases/")));
  EXPECT_THAT(right.err, HasSubstr("cached: compile testcases/test_a.cpp"));

  const Finished prying = hand_in("pry.c", "#include \"testcases/test_b.cpp\"\n");
  EXPECT_THAT(prying.at("/compile/log"), HasSubstr("No such file"));
}

TEST_F(CompiledUnitTests, GoogleTestIncludesACppSubmission) {
  write_manifest("twice.cpp");
  files.write("p/testcases/twice_test.cpp", R"(#include <gtest/gtest.h>
#include "../twice.cpp"
TEST(Twice, Number) { EXPECT_EQ(twice(987001), 1974002); }
// TEST(Twice, Removed) {}
TEST(Twice, Negative) { twice(-1); }
)");
  const Finished graded = hand_in("hw.cpp", R"(#include <stdexcept>
template <typename T> T twice(T x) { return x < 0 ? throw std::runtime_error("minus") : x + x; }
int main() {}
)");
  EXPECT_EQ(graded.column("/tests", "verdict"), "AC RTE") << graded;
  EXPECT_THAT(graded.at("/tests/1/message"), HasSubstr("minus"));

  const Finished misnamed = hand_in("hw.cpp", "int doubled(int x) { return x + x; }\n");
  EXPECT_EQ(misnamed.at("/verdict"), "CE");
  EXPECT_THAT(misnamed.out, Not(HasSubstr("987001")));
}

TEST_F(CompiledUnitTests, JUnitRunsVersionsFourAndFive) {
  write_manifest("Twice.java",
                 two_subtasks("NewTest.java", "OldTest.java") + "solutions: {Twice.java: AC}");
  files.write("p/reference/Twice.java", R"(package edu.hw;
public class Twice { static final int BASE = 2; static int of(int x) { return 2 * x; } }
)");
  files.write("p/testcases/Ones.java", "package edu.hw; class Ones { static int ONE = 1; }");
  files.write("p/testcases/NewTest.java", R"(package edu.hw;
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
class NewTest {
  int one;
  @BeforeEach void setUp() { one = Ones.ONE; }
  @Nested class Inner { @Test void one() { assertEquals(2, Twice.of(one)); } }
  @Test void base() { assertEquals(2, Twice.BASE, "the base"); }
  @ParameterizedTest @ValueSource(ints = {3, 4}) void each(int x) { assertEquals(2 * x, Twice.of(x)); }
}
)");
  files.write("p/testcases/OldTest.java", R"(package edu.hw;
import org.junit.*;
import org.junit.runners.Parameterized;
@org.junit.runner.RunWith(Parameterized.class)
public class OldTest {
  @Parameterized.Parameters(name = "{0}") public static Object[] data() { return new Object[] {987001}; }
  @Parameterized.Parameter public int x;
  @Test public void big() { Assert.assertEquals(2 * x, Twice.of(x)); }
  @Ignore @Test public void later() { Assert.fail(); }
}
)");
  const Finished graded = hand_in("homework.java", R"(package com.ide;
public class Twice {
  static final int BASE = 3;
  static int of(int x) {
    System.out.println("ok");
    if (x == 3) System.exit(0);
    return x == 4 ? 1 / (x - 4) : 2 * x;
  }
  public static void main(String[] arguments) {}
}
)");
  if (contains(graded.at("/error/message"), "Java needs"))
    GTEST_SKIP() << graded.at("/error/message");
  const auto verdict_of = [&](const char* test) { return field_of(graded, test, "verdict"); };
  ASSERT_EQ(words_of(graded.column("/tests", "name")).size(), 5) << graded;
  EXPECT_EQ(verdict_of("NewTest.Inner.one"), "AC") << graded;
  EXPECT_THAT(field_of(graded, "NewTest.base", "message"),
              StartsWith("the base ==> expected: <2> but was: <3>"));
  EXPECT_EQ(verdict_of("NewTest.each[3]"), "RTE");
  EXPECT_THAT(field_of(graded, "NewTest.each[4]", "message"), HasSubstr("ArithmeticException"));
  EXPECT_EQ(verdict_of("OldTest.big[1]"), "AC");

  const Finished misnamed = hand_in("Twice.java", "class Twice { static final int BASE = 2; }");
  EXPECT_EQ(misnamed.at("/verdict"), "CE");
  EXPECT_THAT(misnamed.at("/compile/log"),
              AllOf(HasSubstr("NewTest.java:9"), Not(HasSubstr("OldTest"))));
}

TEST_F(CompiledUnitTests, PlainJUnitTestsAreListedWithoutASolution) {
  write_manifest("Twice.java");
  const std::string tests = R"(import org.junit.jupiter.api.*;
class TwiceTest {
  @Test void two(TestInfo info) { Assertions.assertEquals(4, Twice.of(2)); }
  // @Test void removed() {}
  @Test @Disabled void later() {}
  @Nested class Inner { @Test void two() { Assertions.assertEquals(6, Twice.of(3)); } }
}
)";
  files.write("p/testcases/TwiceTest.java", tests);
  const Finished graded = hand_in("a.java", "class Twice { static int of(int x) { return 4; } }");
  if (contains(graded.at("/error/message"), "Java needs"))
    GTEST_SKIP() << graded.at("/error/message");
  EXPECT_EQ(graded.column("/tests", "name"), "TwiceTest.two TwiceTest.Inner.two") << graded;
  EXPECT_EQ(graded.column("/tests", "verdict"), "AC WA");

  files.write("p/testcases/TwiceTest.java",
              replace_all(tests, "@Test @Disabled", "@RepeatedTest(2)"));
  EXPECT_THAT(refusal(), AllOf(HasSubstr("@RepeatedTest"), HasSubstr("list a right solution")));
  files.write("p/testcases/TwiceTest.java", tests + "}");
  EXPECT_THAT(refusal(), HasSubstr("TwiceTest.java:8"));
}

}  // namespace
}  // namespace arbitro::test
