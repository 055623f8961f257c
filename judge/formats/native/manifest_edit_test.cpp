#include "formats/native/manifest_edit.hpp"

#include <gtest/gtest.h>

#include "base/text/text.hpp"
#include "support/scratch.hpp"

namespace arbitro::formats {
namespace {

std::optional<std::string> edited(const std::string& text, std::size_t subtask) {
  const test::Scratch files;
  return with_stored_test(text, read_yaml(files.write("problem.yaml", text)), subtask, "n.in");
}

/// `marked` is the expected manifest, with the added text between << and >>.
void expect_addition(const std::string& marked, std::size_t subtask = 0) {
  const std::string before =
      marked.substr(0, marked.find("<<")) + marked.substr(marked.find(">>") + 2);
  EXPECT_EQ(edited(before, subtask), replace_all(replace_all(marked, "<<", ""), ">>", ""));
}

TEST(ManifestEdit, AppendsToAListOfDashes) {
  expect_addition(
      "subtasks:\n  - tests: # why\n      # first\n      - generate: g\n        count: 2\n"
      "<<      - file: n.in\n>>\n  # next\n  - tests:\n      - file: b\n");
  expect_addition("subtasks:\n- tests:\n  - file: a\n<<  - file: n.in\n>>  points: 3\n");
}

TEST(ManifestEdit, KeepsLineEndsAndTheByteOrderMark) {
  expect_addition("\xEF\xBB\xBFsubtasks:\r\n- tests:\r\n  - file: a\r\n<<  - file: n.in\r\n>>");
  expect_addition("subtasks:\r\n- tests:\r\n  - file: a<<\r\n  - file: n.in>>");
}

TEST(ManifestEdit, AppendsWithinBrackets) {
  expect_addition("subtasks:\n- tests: [{file: \"a]*\"}<<, {file: n.in}>>] # ]\n");
  expect_addition("subtasks:\n- tests: [\n    {file: a},<< {file: n.in}>> # it's ]\n    ]\n");
  expect_addition("subtasks: [{tests: [{file: a}]}, {\"tests\": [{file: b}<<, {file: n.in}>>]}]\n",
                  1);
}

TEST(ManifestEdit, GivesTestsToASubtaskThatOnlyIncludes) {
  expect_addition("subtasks:\n  - <<tests: [{file: n.in}]\n    >>includes: [a]\n");
  expect_addition("subtasks:\n  - {name: b, <<tests: [{file: n.in}], >>includes: [a]}\n");
}

TEST(ManifestEdit, LeavesAnAliasAlone) {
  EXPECT_EQ(edited("subtasks:\n- tests: &all [{file: a}]\n- tests: *all\n", 1), std::nullopt);
}

}  // namespace
}  // namespace arbitro::formats
