#include "db/codec.hpp"

#include <random>

#include <gtest/gtest.h>

namespace arbitro::db::sql {
namespace {

// Existing databases hold these texts. Every later release must read them, so never edit one.

constexpr std::string_view stored_report =
    R"({"accounting":"cgroup","compile_log":{"hex":"ff00"},"compiled":false,"fault":"why",)"
    R"("group_verdict":"AC","isolation":"full","language":"cpp","max":"100","problem":"sum",)"
    R"("ranking":{"subtask":"big","wall":7},"revision":"abc","score":"100/3","submission":"a.cpp",)"
    R"("subtasks":[{"deciding_test":0,"max":"50","name":"small","score":"1/3","tests":[0],)"
    R"("unmet_requirement":"tiny","verdict":"WA"}],"tests":[{"cpu":1500,"errors":"é\u0000",)"
    R"("memory":5000000000,"message":"near","name":"1","points":"-5/2","public":true,"runs":2,)"
    R"("score":"1/2","verdict":"PA","wall":1600}],"time_limit":1000000,"unbounded":true,)"
    R"("verdict":"PA"})";

constexpr std::string_view stored_summary =
    R"({"group_verdict":"WA","max":"100","ranking_time":9,"score":"40","subtasks":[{"max":"60",)"
    R"("name":"small","score":"40"}],"tests":"abc","verdict":"TLE"})";

constexpr std::string_view stored_previews =
    R"({"hidden":[{"by_checker":false,"test":"2"}],"public":[{"answer":"3","by_checker":true,)"
    R"("input":"1 2","output":"4","picture":"abc","test":"1"}]})";

constexpr std::string_view stored_handout =
    R"({"downloads":[{"digest":"d","name":"a.zip","size":4}],"input_file":"in","languages":["c"],)"
    R"("lower_is_better":true,"max":"100","memory_limit":1024,"model_or_stdio":true,)"
    R"("or_stdio":true,"output_file":"out","pictures":[{"digest":"p","name":"a.png","size":3}],)"
    R"("ranks_by_speed":true,"samples":[{"answer":{"size":0},"input":{"digest":"i","name":"1.in",)"
    R"("size":2},"test":"1"}],"source_limit":512,"statements":[{"file":{"digest":"s",)"
    R"("name":"it.pdf","size":1},"kind":"pdf","language":"it"}],"subtasks":[{"name":"all",)"
    R"("points":"100"}],"subtasks_add_up":false,"time_limit":2000000,"title":"Sum",)"
    R"("type":"output_only"})";

constexpr std::string_view stored_kit =
    R"({"entries":[{"executable":true,"file":{"digest":"g","name":"gen/a","size":5},"link":"b"}],)"
    R"("start":"sum","tests":[{"answer":{"digest":"a","size":1},"input":{"digest":"i","size":2}}]})";

TEST(Codec, ReadsAStoredReport) {
  const auto report = decode<Report>(stored_report);
  EXPECT_EQ(report.verdict, Verdict::PA);
  EXPECT_EQ(report.score, Score(100) / 3);
  EXPECT_EQ(report.compile.log, std::string("\xFF\0", 2));
  EXPECT_EQ(report.subtasks.at(0).deciding_test, 0U);
  EXPECT_EQ(report.tests.at(0).judgement.points, Score(-5) / 2);
  EXPECT_EQ(report.tests.at(0).measured.cpu, std::chrono::microseconds(1500));
  EXPECT_EQ(report.tests.at(0).measured.memory, 5'000'000'000);
  EXPECT_EQ(encode(report), stored_report);
}

TEST(Codec, LosesNothingOfTheOtherStoredValues) {
  EXPECT_EQ(decode<contest::Summary>(stored_summary).verdict, Verdict::TLE);
  EXPECT_EQ(decode<contest::Handout>(stored_handout).type, TaskType::output_only);
  EXPECT_EQ(decode<contest::Handout>(stored_handout).statements.at(0).kind,
            contest::Handout::Statement::Kind::pdf);
  EXPECT_EQ(encode(decode<contest::Summary>(stored_summary)), stored_summary);
  EXPECT_EQ(encode(decode<StoredPreviews>(stored_previews)), stored_previews);
  EXPECT_EQ(encode(decode<contest::Handout>(stored_handout)), stored_handout);
  EXPECT_EQ(encode(decode<contest::GradingKit>(stored_kit)), stored_kit);
}

TEST(Codec, IgnoresUnknownKeysAndDoesWithoutAbsentOnes) {
  const auto report = decode<Report>(R"({"verdict":"WA","later":[{"a":1}],"tests":[{"x":2}]})");
  EXPECT_EQ(report.verdict, Verdict::WA);
  EXPECT_TRUE(report.compile.ok);
  EXPECT_EQ(report.tests.size(), 1U);
}

TEST(Codec, RefusesDamagedText) {
  for (const char* text : {"", "{", R"({"verdict":"??"})", R"({"score":"x"})", R"({"fault":1})",
                           R"({"fault":{"hex":"zz"}})"}) {
    EXPECT_THROW(decode<Report>(text), HostFault) << text;
  }
}

TEST(Codec, KeepsAnyBytes) {
  const std::string alphabet("\0a\"\\\x7F\x80\xA0\xBD\xBF\xC0\xC3\xE0\xED\xEF\xF0\xF4\x90\xFF", 18);
  std::seed_seq seed{1};
  std::mt19937 random(seed);
  Texts texts(20'000);
  for (std::string& text : texts) {
    text.resize(random() % 5);
    for (char& byte : text) byte = alphabet[random() % alphabet.size()];
  }
  EXPECT_TRUE(decode<Texts>(encode(texts)) == texts);
}

}  // namespace
}  // namespace arbitro::db::sql
