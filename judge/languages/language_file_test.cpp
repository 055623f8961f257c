#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/errors.hpp"
#include "languages/language.hpp"
#include "support/scratch.hpp"

namespace arbitro::languages {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

LanguageTable table_with(std::string_view users) {
  const test::Scratch files;
  return read_language_table({files.write("base.yaml", R"(tools: {cc: , as: , vm: }
languages:
  c: {aliases: [c17], extensions: [c], compile: "{cc} {sources}", needs: [as, cc], run: "{vm} a"}
)"),
                              files.write("user.yaml", users)});
}

std::string mistakes_in(std::string_view users) {
  try {
    table_with(users);
  } catch (const PackageError& error) {
    return error.what();
  }
  return "";
}

TEST(LanguageFile, ALaterFileChangesSingleKeys) {
  const LanguageTable table = table_with("languages: {C: {run: '{vm} \"a b\"'}}");
  EXPECT_THAT(table.named("c17").run, ElementsAre("{vm}", "a b"));
  EXPECT_THAT(table.named("c17").compile, ElementsAre("{cc}", "{sources}"));
}

TEST(LanguageFile, ADerivedLanguageIsChosenOnlyByItsOwnClaims) {
  const LanguageTable modest = table_with("languages: {c99: {based_on: c}}");
  EXPECT_EQ(modest.named("c99").compile, modest.named("c").compile);
  EXPECT_EQ(modest.of_source("a.c", "").id, "c");
  const LanguageTable claiming = table_with("languages: {c99: {based_on: c, extensions: .C}}");
  EXPECT_EQ(claiming.of_source("a.c", "").id, "c99");
}

TEST(LanguageFile, ToolsComeInTheOrderOfTheirUse) {
  const LanguageTable table = table_with("");
  std::vector<std::string> ids;
  for (const Tool* tool : table.tools_of(table.named("c"))) ids.push_back(tool->id);
  EXPECT_THAT(ids, ElementsAre("cc", "vm", "as"));
}

TEST(LanguageFile, EachMistakeHasItsLineAndRemedy) {
  for (const auto& [key, remedy] : std::map<std::string, std::string>{
           {"compiel: x", "did you mean 'compile'"},
           {"run: ruby a", "add 'ruby:' under 'tools'"},
           {"run: ./a.out", "keep: [a.out]"},
           {"run: '{vm} {sourse}'", "did you mean 'source'"},
           {"environment: {HEAP: '{heap_mb}'}", "did you mean 'heap_mib'"},
           {"needs: [source]", "add it under 'tools'"},
           {"source: ../a.c", "a plain name"},
           {"memory_allowance: much", "256MiB"}}) {
    EXPECT_THAT(mistakes_in("languages:\n  c:\n    name: C\n    " + key + "\n"),
                testing::AllOf(HasSubstr("user.yaml:4"), HasSubstr(remedy)));
  }
  EXPECT_THAT(mistakes_in("languages: {new: {name: New}}"), HasSubstr("no 'run'"));
}

}  // namespace
}  // namespace arbitro::languages
