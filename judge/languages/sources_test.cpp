#include "languages/sources.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/errors.hpp"
#include "support/scratch.hpp"

namespace arbitro::languages {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

class SourcesTest : public testing::Test {
 protected:
  Sources gather(const std::string& name, std::string_view text, bool trusted = false) const {
    return gather_sources(
        {.files = {files.write(name, text)}, .trusted = trusted, .library = {files / "lib"}},
        table);
  }
  std::string text_of(const std::string& name, std::string_view text) const {
    return gather(name, text).texts.begin()->second;
  }

  test::Scratch files;
  LanguageTable table =
      read_language_table({test::build_folder() / "share/arbitro/languages.yaml"});
};

TEST_F(SourcesTest, ASubmissionTakesOnlyTheRegularHeadersOfItsOwnFolder) {
  files.write("own/a.h", " #  include \"b.hpp\"\n");
  for (const char* name :
       {"own/b.hpp", "own/1.ans", "own/c.cpp", "own/in/d.h", "up.h", "lib/l.h"}) {
    files.write(name, "text");
  }
  create_symlink(files / "own/1.ans", files / "own/link.h");
  std::string source;
  for (const std::string name : {"a.h", "1.ans", "c.cpp", "in/d.h", "../up.h", "l.h", "link.h"}) {
    source += "#include \"" + name + "\"\n";
  }
  EXPECT_THAT(gather("own/s.cpp", source).texts,
              ElementsAre(Key("a.h"), Key("b.hpp"), Key("main.cpp")));
}

TEST_F(SourcesTest, OnlyAProblemsProgramTakesModulesAndTheLibrary) {
  files.write("lib/l.h", "");
  files.write("grid.py", "");
  EXPECT_THAT(gather("g.c", "#include <l.h>", true).texts, ElementsAre(Key("l.h"), Key("main.c")));
  EXPECT_THAT(gather("g.py", "import os, grid as g", true).texts,
              ElementsAre(Key("grid.py"), Key("main.py")));
  EXPECT_THAT(gather("g.py", "import grid").texts, ElementsAre(Key("main.py")));
}

TEST_F(SourcesTest, TextIsConvertedToWhatItsCompilerTakes) {
  EXPECT_EQ(text_of("a.c", "\xEF\xBB\xBF// \xE9\r\n"), "// \xE9\n");
  EXPECT_EQ(text_of("a.go", "// \xE9\r\n"), "// é\n");
  EXPECT_EQ(text_of("a.rs", test::as_utf16("fn\r\n")), "fn\n");
}

TEST_F(SourcesTest, PythonIsMarkedAsUtf8UnlessItNamesItsEncoding) {
  EXPECT_EQ(text_of("a.py", "# \xE9"), "\xEF\xBB\xBF# é");
  EXPECT_EQ(text_of("a.py", "f(encoding='x') # \xE9"),
            "\xEF\xBB\xBF"
            "f(encoding='x') # é");
  EXPECT_EQ(text_of("a.py", "# coding: cp1251\n# \xE9"), "# coding: cp1251\n# \xE9");
  EXPECT_EQ(text_of("a.py", "# coding=UTF-8\n# \xE9"), "# coding=UTF-8\n# é");
}

TEST_F(SourcesTest, TheLanguageComesFromTheShebangOrElseTheExtension) {
  EXPECT_EQ(gather("müller.CPP", "x").language->id, "cpp");
  EXPECT_EQ(gather("a.py", "#!/usr/bin/env python2.7\n").language->id, "python2");
  EXPECT_EQ(gather("a.py", "#!/usr/bin/python\n# python2\n").language->id, "python");
  EXPECT_THROW(gather("a.docx", "x"), UsageError);
}

TEST_F(SourcesTest, WhatCannotBeAProgramIsNamedAsSuch) {
  EXPECT_THAT(gather("a.c", " \n").defect, HasSubstr("empty"));
  EXPECT_THAT(gather("a.c", {"\177ELF\0\0\0\0", 8}).defect, HasSubstr("binary"));
  EXPECT_THROW(gather("a.c", std::string(max_submission_size + 1, 'x')), UsageError);
}

}  // namespace
}  // namespace arbitro::languages
