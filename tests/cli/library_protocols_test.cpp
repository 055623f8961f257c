// These tests run the same sources, written with the header libraries, under each protocol.

#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

class LibraryProtocols : public Workspace, public testing::WithParamInterface<std::string> {
 protected:
  /// Writes a problem with one test for each input, and the answer 4 for all of them.
  void write_problem(const std::string& settings, const std::vector<std::string>& inputs) const {
    files.write("p/problem.yaml", "format: 1\nprotocol: " + GetParam() + "\n" + settings + R"(
subtasks:
  - {points: 100, scoring: sum, validator_args: --max 5, tests: [{file: "*.in"}]}
)");
    files.write("p/generators/validator.cpp", R"(#include "run_validator.hpp"
int main(int argc, char** argv) {
  return arbitro::run_validator(argc, argv, {"max"}, [](const auto& arguments, auto& input) {
    input.read_integer("n", 0, arguments.integer("max", 0, 9, 9));
    input.read_newline();
  });
})");
    for (const std::string& input : inputs) {
      files.write("p/testcases/" + input + ".in", input + "\n");
      files.write("p/testcases/" + input + ".ans", "4\n");
    }
  }

  /// The script must use only built-in commands, since without a cgroup it cannot start a process.
  Finished grade_script(std::string_view script) const {
    files.write("solution.sh", script);
    return arbitro({"grade", "p", "solution.sh", "--json"});
  }
};

TEST_P(LibraryProtocols, CheckerAndValidator) {
  write_problem("checker: checker.cpp\nvalidator: validator.cpp", {"0", "1", "4", "5"});
  files.write("p/checkers/checker.cpp", R"(#include "run_checker.hpp"
int main(int argc, char** argv) {
  return arbitro::run_checker(argc, argv, [](auto& input, auto& output, auto& answer) {
    if (input.read_integer("n", 0, 9) == 3) return arbitro::Verdict::judge_error("unlucky");
    const int best = answer.read_integer("the best", 1, 9);
    return arbitro::Verdict::partial(output.read_integer("a size", 0, best) / 4.0, "measured");
  });
})");
  const Finished graded = grade_script("read n; echo $n");
  EXPECT_EQ(graded.column("/tests", "verdict"), "WA PA AC WA") << graded;
  EXPECT_EQ(graded.at("/score"), "31.25");
  EXPECT_EQ(graded.at("/tests/1/message"), "measured");
  EXPECT_THAT(graded.at("/tests/3/message"), testing::HasSubstr("expected a size"));

  files.write("p/testcases/3.in", "3\n");
  files.write("p/testcases/3.ans", "4\n");
  const Finished failed = grade_script("read n; echo $n");
  EXPECT_EQ(failed.at("/tests/2/verdict"), "JE") << failed;
  EXPECT_THAT(failed.at("/tests/2/message"), testing::HasSubstr("unlucky"));

  EXPECT_EQ(arbitro({"generate", "p"}).status, 0);
  files.write("p/testcases/3.in", "6\n");
  const Finished refused = arbitro({"generate", "p"});
  EXPECT_NE(refused.status, 0);
  EXPECT_THAT(refused.err, testing::HasSubstr("an integer from 0 to 5"));
}

TEST_P(LibraryProtocols, Interactor) {
  write_problem(GetParam() == "cms" ? "type: communication\nmanager: interactor.cpp"
                                    : "type: interactive\ninteractor: interactor.cpp",
                {"0", "1", "4", "5"});
  files.write("p/checkers/interactor.cpp", R"(#include "run_interactor.hpp"
int main(int argc, char** argv) {
  return arbitro::run_interactor(argc, argv, [](auto& input, auto& solution, auto&) {
    solution.write_line(input.read_word("n"));
    const int size = solution.read_integer("a size", 0, 4);
    solution.write_line("thanks");
    solution.read_end();
    return arbitro::Verdict::partial(size / 4.0, "");
  });
})");
  const Finished graded = grade_script("read n; echo $n; read thanks || true");
  EXPECT_EQ(graded.column("/tests", "verdict"), "WA PA AC WA") << graded;
  EXPECT_EQ(graded.at("/score"), "31.25");
  const Finished silent = grade_script("true");
  EXPECT_EQ(silent.at("/verdict"), "WA") << silent;
  EXPECT_THAT(silent.at("/tests/0/message"), testing::HasSubstr("found the end of the output"));
}

INSTANTIATE_TEST_SUITE_P(, LibraryProtocols, testing::Values("testlib", "cms", "kattis"),
                         [](const auto& one) { return one.param; });

}  // namespace
}  // namespace arbitro::test
