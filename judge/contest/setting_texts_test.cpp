#include "contest/setting_texts.hpp"

#include <gmock/gmock.h>

namespace arbitro::contest {
namespace {

TEST(SettingTexts, EverySettingIsReadBackAsItWasWritten) {
  Settings settings;
  settings.title = "null: #1 'é' \"[x]\"";
  settings.kind = Kind::course;
  settings.admission = Admission::code;
  settings.start = Instant(Milliseconds(1'800'000'000'123));
  settings.freeze = *settings.start + std::chrono::hours(1);
  settings.end = *settings.start + std::chrono::days(2);
  settings.window = Milliseconds(5'400'001);
  settings.scoring = Scoring::icpc;
  settings.penalty = std::chrono::minutes(0);
  settings.feedback = Feedback::verdict;
  settings.practice = false;
  settings.standings_for = Role::assistant;
  settings.languages = {"c", "python"};
  settings.submission_rate = {3, std::chrono::seconds(90)};
  settings.source_limit = 1001;
  const Settings read = settings_from(texts_of(settings));
  EXPECT_EQ(texts_of(read), texts_of(settings));
  EXPECT_EQ(read.title, settings.title);
  EXPECT_EQ(read.start, settings.start);
  EXPECT_EQ(read.window, settings.window);
  EXPECT_EQ(read.source_limit, 1001);
}

TEST(SettingTexts, AMergeTakesOnlyWhatChanged) {
  const SettingTexts base{{"a", "1"}, {"b", "1"}, {"c", "1"}};
  const SettingTexts stored{{"a", "2"}, {"b", "2"}, {"c", "1"}};
  const SettingTexts wanted{{"a", "1"}, {"b", "3"}, {"c", "3"}};
  EXPECT_EQ(merged(stored, base, wanted), (SettingTexts{{"a", "2"}, {"b", "3"}, {"c", "3"}}));
}

}  // namespace
}  // namespace arbitro::contest
