#include "formats/foreign_folder.hpp"

#include <gtest/gtest.h>

#include "support/scratch.hpp"

namespace arbitro::formats {
namespace {

TEST(ForeignFolder, AProgramsLanguageIsGivenWhereItsNameWouldMislead) {
  const test::Scratch files;
  const auto language_of = [&](const std::string& name, std::string_view text) {
    return ForeignFolder(files.path()).program_at(files.write(name, text)).language;
  };
  EXPECT_EQ(language_of("old.py", "print 1\n"), "python2");
  EXPECT_EQ(language_of("new.py", "print(1)\n"), "");
  EXPECT_EQ(language_of("generator", "#!/usr/bin/env python3\n"), "python");
  EXPECT_EQ(language_of("validator", "#!/bin/bash\r\n"), "shell");
  EXPECT_EQ(language_of("upper.C", "int main() {}\n"), "cpp");
}

}  // namespace
}  // namespace arbitro::formats
