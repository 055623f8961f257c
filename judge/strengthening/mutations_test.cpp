#include "strengthening/mutations.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "strengthening/schema.hpp"
#include "strengthening/variation.hpp"

namespace arbitro::strengthening {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

std::vector<Mutation> mutations_in(const std::string& source, Dialect dialect) {
  Lexicon lexicon{.line_comments = {dialect == Dialect::python ? "#" : "//"}};
  for (const char* word : {"if", "else", "for", "while"}) lexicon.words[word] = WordRole::control;
  for (const char* word : {"int", "long"}) lexicon.words[word] = WordRole::ignored;
  for (const char* word : {"return", "and"}) lexicon.words[word] = WordRole::keyword;
  return mutations_of({"main", source, &lexicon}, dialect);
}

std::vector<std::string> mutants_in(const std::string& source, Dialect dialect = Dialect::c) {
  std::vector<std::string> mutants;
  for (const Mutation& mutation : mutations_in(source, dialect))
    mutants.push_back(with_mutation(source, mutation));
  return mutants;
}

TEST(Mutations, ChangeWholeOperands) {
  EXPECT_THAT(mutants_in("f() { if (a[i] < g(b, c) && d) x = max(x, y); }"),
              IsSupersetOf({"f() { if (a[i] <= g(b, c) && d) x = max(x, y); }",
                            "f() { if (1 && d) x = max(x, y); }", "f() { if (0) x = max(x, y); }",
                            "f() { if (a[i] < g(b, c) && d) x = (y); }",
                            "f() { if (a[i] < g(b, c) && d) ; }"}));
}

TEST(Mutations, LeaveTemplatesDeclarationsCommentsAndStringsAlone) {
  EXPECT_THAT(mutants_in("#include <map>\nf() { map<int, vector<T>> m; T t; // a < b\n"
                         "return \"a < 1\"; }"),
              testing::IsEmpty());
}

TEST(Mutations, LowerCapacitiesAndNarrowIntegers) {
  EXPECT_THAT(mutants_in("#define N 1000\nlong long a[N];"),
              IsSupersetOf({"#define N 900\nlong long a[N];", "#define N 1000\n int a[N];"}));
}

TEST(Mutations, KeepPythonsIndentation) {
  const auto mutants = mutants_in("for i in range(n):\n  if i < k:\n    s += i\n", Dialect::python);
  EXPECT_THAT(mutants, IsSupersetOf({"for i in range(n - 1):\n  if i < k:\n    s += i\n",
                                     "for i in range(n):\n  if True:\n    s += i\n",
                                     "for i in range(n):\n  if i < k:\n    pass\n"}));
  EXPECT_THAT(mutants, Not(Contains(HasSubstr("pass\n  if"))));
}

TEST(Mutations, StayWithinAnyTextAndTheirSchemaKeepsItsLines) {
  const std::vector<std::string> words{"f() {", "(",  ")",  "{",  "}",     "[", "]",
                                       "<",     ">",  "&&", "if", ";",     "a", "1",
                                       "min",   "+=", "\n", ",",  "range", ":"};
  Dice dice(1);
  for (int round = 0; round < 1000; ++round) {
    std::string source;
    for (int word = 0; word < 30; ++word) source += dice.pick(words) + " ";
    for (const Dialect dialect : {Dialect::python, Dialect::c}) {
      const std::vector<Mutation> mutations = mutations_in(source, dialect);
      std::set<std::size_t> chosen;
      for (const Mutation& mutation : mutations) {
        ASSERT_LT(mutation.begin, mutation.end) << source;
        ASSERT_LE(mutation.end, source.size()) << source;
        chosen.insert(chosen.size());
      }
      if (dialect == Dialect::python) continue;
      const std::string schema = schema_of(source, dialect, mutations, chosen);
      ASSERT_EQ(std::ranges::count(schema.substr(schema.find("#line 1\n")), '\n'),
                std::ranges::count(source, '\n') + 1)
          << source;
    }
  }
}

TEST(Schema, FindsTheLinesOfErrors) {
  EXPECT_THAT(error_lines("a.c:3:1: error: x\na.c:4:1: note: y\nb.c:5: error: z\n", "a.c"),
              ElementsAre(3));
}

TEST(LineVariation, ReadsBoundsInEveryNotation) {
  EXPECT_THAT(numbers_in("int64 n <= 2 * 10**5, 1e9, 1 << 10, 100'000, 1e400"),
              ElementsAre(1024, 100'000, 200'000, 1'000'000'000));
}

TEST(LineVariation, ReachesBoundsAndExtremesAndKeepsOptions) {
  const Program generator{.files = {"tree.cpp"}};
  const GeneratorLine line{&generator, {"--n", "100", "--seed", "7"}};
  const LineVariation variation({line}, {200'000}, false);
  Dice dice(1);
  std::set<std::string> sizes;
  for (int round = 0; round < 300; ++round) {
    const std::vector<std::string> words = variation.varied(line, dice).arguments;
    ASSERT_THAT(words, ElementsAre("--n", testing::_, "--seed", testing::_));
    sizes.insert(words[1]);
    ASSERT_LT(std::stoi(variation.reduced(line, dice).arguments[1]), 100);
  }
  EXPECT_THAT(sizes, IsSupersetOf({"1", "2", "200000"}));
}

}  // namespace
}  // namespace arbitro::strengthening
