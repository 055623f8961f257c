#include "base/instant.hpp"

#include <gtest/gtest.h>

#include "support/time_zone.hpp"

namespace arbitro::inline base {
namespace {

using namespace std::chrono_literals;

std::string in_utc(std::string_view text) {
  const auto instant = parse_instant(text);
  return instant ? format_instant(*instant) : "refused";
}

TEST(Instant, IsReadWithAnyOffset) {
  const test::TimeZone zone("JST-9");
  EXPECT_EQ(parse_instant("2001-09-09T01:46:40.25Z"), Instant(1'000'000'000'250ms));
  for (const char* text :
       {"2027-03-14T08:00:00Z", "2027-03-14 08:00 UTC", " 2027-3-14t8:00z ", "2027-03-14 09:00+01",
        "2027-03-14 09:00 +01:00", "2027-03-14 13:45 +0545", "2027-03-14 04:30 -03:30",
        "2027-03-13 24:00 -08:00", "2027-03-14 17:00"}) {
    EXPECT_EQ(in_utc(text), "2027-03-14T08:00:00Z") << text;
  }
}

TEST(Instant, FollowsTheHostsDaylightSaving) {
  const test::TimeZone zone(test::central_europe);
  EXPECT_EQ(in_utc("2027-03-28 01:59"), "2027-03-28T00:59:00Z");
  EXPECT_EQ(in_utc("2027-03-28 02:00"), "refused");
  EXPECT_EQ(in_utc("2027-03-28 03:00"), "2027-03-28T01:00:00Z");
  EXPECT_EQ(in_utc("2027-10-31 01:59"), "2027-10-30T23:59:00Z");
  EXPECT_EQ(in_utc("2027-10-31 02:30"), "refused");
  EXPECT_EQ(in_utc("2027-10-31 02:30 +02:00"), "2027-10-31T00:30:00Z");
  EXPECT_EQ(in_utc("2027-10-31 03:00"), "2027-10-31T02:00:00Z");
}

TEST(Instant, MustExistAndLeaveNoDoubt) {
  EXPECT_EQ(in_utc("2028-02-29 00:00Z"), "2028-02-29T00:00:00Z");
  for (const char* text : {"",
                           "2027-03-14",
                           "09:00",
                           "14/03/2027 09:00",
                           "2027-02-29 09:00",
                           "2027-13-01 09:00",
                           "2027-00-01 09:00",
                           "1969-12-31 09:00",
                           "2027-03-14 9",
                           "2027-03-14 24:01",
                           "2027-03-14 09:60",
                           "2027-03-14 09:00:60",
                           "2027-03-14 09:00 PM",
                           "2027-03-14 09:00 CET",
                           "2027-03-14 09:00 +15:00",
                           "2027-03-14 09:00 +01:",
                           "2027-03-14 09:00:00.",
                           "2027-03-14 9:5",
                           "2027-03-14 09:00:5",
                           "2027-03-14 09:00 +01:60"}) {
    EXPECT_EQ(in_utc(text), "refused") << text;
  }
}

TEST(Duration, IsReadWithItsUnits) {
  for (const char* text : {"90m", "1h30m", "1 h 30 min", "1.5 Hours", "1:30", "01:30:00", "5400s"})
    EXPECT_EQ(parse_duration(text), 90min) << text;
  EXPECT_EQ(parse_duration("2d"), 48h);
  EXPECT_EQ(parse_duration("0"), 0s);
  for (const char* text :
       {"", "90", "h", "1h30", "30m1h", "1h1h", "-1h", "1:5", "1:60", "1 month", "99999999999d"})
    EXPECT_FALSE(parse_duration(text)) << text;
}

TEST(Duration, IsShownInItsTwoLargestUnits) {
  EXPECT_EQ(format_long_duration(51h + 59min), "2 d 3 h");
  EXPECT_EQ(format_long_duration(90min), "1 h 30 min");
  EXPECT_EQ(format_long_duration(1h + 59s), "1 h");
  EXPECT_EQ(format_long_duration(45'999ms), "45 s");
  EXPECT_EQ(format_long_duration(-61s), "-1 min 1 s");
  EXPECT_EQ(format_long_duration(-1ms), "0 s");
}

}  // namespace
}  // namespace arbitro::inline base
