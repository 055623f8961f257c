#include "report/json/report.hpp"

#include <gtest/gtest.h>

namespace arbitro::report {
namespace {

constexpr std::string_view every_public_key =
    R"({"format":1,"problem":"sum","revision":"abc","submission":"a.cpp","language":"cpp",)"
    R"("verdict":"PA","score":33.5,"max_score":100,"sandbox":{"isolation":"landlock",)"
    R"("accounting":"polling"},"compile":{"ok":true,"log":"a warning"},"subtasks":[{"name":"big",)"
    R"("verdict":"WA","score":0,"max_score":50,"tests":["1","2"],"deciding_test":"2",)"
    R"("unmet_requirement":"small"}],"tests":[{"name":"1","verdict":"AC","score":1,"cpu_ms":1.5,)"
    R"("wall_ms":2.0,"memory_kib":512,"runs":1,"message":""},{"name":"2","verdict":"RTE",)"
    R"("score":0,"points":-2.5,"cpu_ms":0.0,"wall_ms":0.0,"memory_kib":0,"runs":2,"message":"m",)"
    R"("stderr":"e"}],"time_limit_ms":1000.0,"unbounded":true,"package_verdict":"AC",)"
    R"("message":"why","ranking":{"subtask":"big","wall_ms":7.25}})";

TEST(ReportJson, IsReadBackAsItWasWritten) {
  const Report read = report_from_json(Json::parse(every_public_key));
  EXPECT_EQ(read.subtasks.at(0).deciding_test, 1U);
  EXPECT_EQ(read.tests.at(0).measured.cpu, Duration(1500));
  EXPECT_EQ(read.tests.at(0).measured.memory, 512 * kibibyte);
  EXPECT_EQ(report_to_json(read).dump(), every_public_key);
}

TEST(ReportJson, OfAnotherShapeIsRefused) {
  EXPECT_THROW(report_from_json(Json::parse(R"({"tests":[]})")), Json::exception);
}

}  // namespace
}  // namespace arbitro::report
