#include <gtest/gtest.h>

#include "formats/kattis/package.hpp"
#include "support/doubling.hpp"

namespace arbitro::formats {
namespace {

TEST(KattisData, FullFeedbackIsInheritedButAHintIsNot) {
  const test::Scratch files;
  files.write("problem.yaml", "problem_format_version: 2025-09\n");
  write_doubling_tests(files, "data/sample", {1});
  write_doubling_tests(files, "data/secret/a", {2, 3});
  write_doubling_tests(files, "data/secret/b", {4});
  files.write("data/secret/a/test_group.yaml", "full_feedback: true\nhint: Of the group\n");
  files.write("data/secret/a/3.yaml", "full_feedback: false\nhint: Odd\ndescription: Three\n");
  files.write("data/secret/b/4.hint", "Even\n");
  std::string seen;
  for (const model::Test& one : read_kattis_package(canonical(files.path()), {}).tests)
    seen += (one.full_feedback ? "+" : "-") + one.hint + one.description + " ";
  EXPECT_EQ(seen, "+ + -OddThree -Even ");
}

}  // namespace
}  // namespace arbitro::formats
