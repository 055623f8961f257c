#include <gtest/gtest.h>

#include "db/codec.hpp"
#include "model/problem_fields.hpp"

namespace arbitro::db::sql {
namespace {

/// Converts to any type, so that it can initialise any field. It is never evaluated.
struct AnyField {
  template <typename Type>
  operator Type() const {
    std::abort();
  }
};

/// Returns the number of fields in a struct, which is the most initialisers that it accepts.
template <typename Struct, typename... Fields>
constexpr std::size_t field_count() {
  if constexpr (requires { Struct{Fields()..., AnyField()}; }) {
    return field_count<Struct, Fields..., AnyField>();
  } else {
    return sizeof...(Fields);
  }
}

template <typename Value>
void fill_in(Value& value);

/// Fills in each listed field of the struct, and expects each of its fields to be listed once.
template <typename Struct>
void fill_in_fields(Struct& value) {
  std::set<std::string> keys;
  std::set<const void*> fields;
  for_each_problem_field(value, [&](const char* key, auto& field) {
    EXPECT_TRUE(keys.insert(key).second) << key;
    fields.insert(&field);
    fill_in(field);
  });
  const std::size_t left_out = Is<Struct, Problem> ? 1 : 0;  // Problem::whole is not stored.
  EXPECT_EQ(fields.size() + left_out, field_count<Struct>())
      << "model/problem_fields.hpp lacks a field of the struct that has " << *keys.begin();
}

/// Gives everything within `value` a value other than its default.
template <typename Value>
void fill_in(Value& value) {
  if constexpr (ProblemPart<Value>) {
    fill_in_fields(value);
  } else if constexpr (Optional<Value>) {
    fill_in(value.emplace());
  } else if constexpr (List<Value>) {
    fill_in(value.emplace_back());
  } else if constexpr (OrderedSet<Value>) {
    typename Value::key_type key{};
    fill_in(key);
    value.insert(key);
  } else if constexpr (OrderedMap<Value>) {
    fill_in(value["key"]);
  } else if constexpr (std::is_enum_v<Value> || Is<Value, bool>) {
    value = static_cast<Value>(value == Value() ? 1 : 0);
  } else if constexpr (Is<Value, std::string> || Is<Value, Path>) {
    value = "caf\xE9";
  } else if constexpr (Is<Value, double> || Is<Value, Score>) {
    value = Value(1) / 3;
  } else {
    value = Value(7);
  }
}

contest::GradingKit kit_with_every_field() {
  contest::GradingKit kit;
  kit.problem.emplace().version = problem_fields_version;
  fill_in(kit.problem->settings);
  return kit;
}

TEST(StoredProblems, ListAndKeepEveryField) {
  const std::string stored = encode(kit_with_every_field());
  const auto kit = decode<contest::GradingKit>(stored);
  EXPECT_EQ(encode(kit), stored);
  const Problem& problem = kit.problem.value().settings;
  EXPECT_EQ(problem.limits.time_multipliers.at("key"), 1.0 / 3);
  EXPECT_EQ(problem.tests.at(0).files.at("key"), "caf\xE9");
  EXPECT_TRUE(problem.solutions.at(0).expected.group_verdicts.contains(Verdict::PA));
}

TEST(StoredProblems, ChangeTheirFormOnlyWithTheirVersion) {
  EXPECT_EQ(
      std::pair(problem_fields_version, digest_of(encode(kit_with_every_field()))),
      std::pair(3, Digest("1a70d2f372318174d54d7cad8eb4540376e2e61c7ee7e67662f789899eb755a5")))
      << "Databases hold this form, so no key may change. If you have added a field, raise "
         "problem_fields_version, and put the new pair here.";
}

TEST(StoredProblems, OfANewerVersionAreNotDecoded) {
  const auto kit = decode<contest::GradingKit>(
      R"({"problem":{"settings":{"protocol":"unheard of"},"version":1000},"start":"sum"})");
  EXPECT_EQ(kit.problem.value().version, 1000);
  EXPECT_EQ(kit.start, "sum");
}

}  // namespace
}  // namespace arbitro::db::sql
