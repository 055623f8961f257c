#include "languages/admission.hpp"

#include <gtest/gtest.h>

#include "support/scratch.hpp"

namespace arbitro::languages {
namespace {

TEST(Admission, WaitsForADifferentCompilation) {
  const test::Scratch files;
  engine::Store store(files / "cache", gibibyte);
  const engine::Action first{.inputs = {{"main.cpp", store.put("1")}}};
  const engine::Action second{.inputs = {{"main.cpp", store.put("2")}}};
  EXPECT_FALSE(is_wanted_again(store, "a", first));
  EXPECT_FALSE(is_wanted_again(store, "b", second));
  EXPECT_TRUE(is_wanted_again(store, "a", second));
  EXPECT_FALSE(is_wanted_again(store, "a", first));

  const engine::Action uncached{.inputs = {{"main.cpp", store.uncached_file("1")}}};
  EXPECT_FALSE(is_wanted_again(store, "c", uncached));
  EXPECT_TRUE(is_wanted_again(store, "c", uncached));
}

TEST(Admission, GivesASlotAwayOnlyAfterADayWithoutUse) {
  const test::Scratch files;
  engine::Store store(files / "cache", 512 * mebibyte);
  const auto claim = [&, start = std::chrono::system_clock::now()](const Digest& key, int hour) {
    return claim_slot(store, key, start + std::chrono::hours(hour));
  };
  EXPECT_TRUE(claim("a", 0));
  EXPECT_TRUE(claim("b", 0));
  EXPECT_FALSE(claim("c", 0));
  EXPECT_TRUE(claim("a", 20));
  EXPECT_FALSE(claim("c", 20));
  EXPECT_TRUE(claim("c", 30));
  EXPECT_FALSE(claim("b", 30));
  EXPECT_TRUE(claim("a", 30));
}

TEST(Admission, ASmallCacheHasNoSlots) {
  const test::Scratch files;
  EXPECT_EQ(slot_count(engine::Store(files / "small", 200 * mebibyte)), 0U);
  EXPECT_EQ(slot_count(engine::Store(files / "large", 100 * gibibyte)), 16U);
}

}  // namespace
}  // namespace arbitro::languages
