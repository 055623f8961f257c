#include "grading/library_protocol.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace arbitro::grading {
namespace {

std::vector<std::string> protocol_flags(Protocol protocol, const std::string& source) {
  languages::Sources sources;
  sources.texts = {{"main.cpp", source}, {"judge_protocol.hpp", ""}};
  sources.first_file_name = "main.cpp";
  select_library_protocol(protocol, sources);
  return sources.flags;
}

TEST(LibraryProtocol, IsSelectedForAProgramThatReturnsTheResult) {
  for (const char* source : {
           "return arbitro::run_checker(argc, argv, check);",
           "return run_validator(\n    argc, argv, {\"n\"}, [](auto& a, auto& b) { f(1'000); });",
           "return run_interactor(argc, argv, [] {  // 1) Ask.\n f(\":-\\\")\", '(', '\"'); });",
           "return run_checker(argc, argv, [] { f(\"a // (\"); });",
       }) {
    EXPECT_THAT(protocol_flags(Protocol::cms, source),
                testing::ElementsAre("-DARBITRO_PROTOCOL_CMS="))
        << source;
    EXPECT_THAT(protocol_flags(Protocol::testlib, source), testing::IsEmpty());
  }
}

TEST(LibraryProtocol, IsNotSelectedForAProgramThatAdaptsItself) {
  for (const char* source : {
           "return arbitro::run_validator(argc, argv, {}, validate) == 0 ? 42 : 43;",
           "return arbitro::run_validator(argc - 1, argv + 1, {}, validate);",
           "const int status = run_checker(argc, argv, check); return status + 42;",
           "// return run_checker(argc, argv, check);",
           "return run_checker(argc, argv, \"",
       }) {
    EXPECT_THAT(protocol_flags(Protocol::kattis, source), testing::IsEmpty()) << source;
  }
}

}  // namespace
}  // namespace arbitro::grading
