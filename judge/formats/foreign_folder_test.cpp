#include "formats/foreign_folder.hpp"

#include <gtest/gtest.h>

#include "support/scratch.hpp"

namespace arbitro {
namespace {

TEST(ForeignFolder, Python2IsToldByItsFirstLineOrByWhatOnlyItHas) {
  for (const char* source :
       {"#!/usr/bin/env python2\nprint(1)\n", "#!/usr/bin/env python\nprint n\n",
        "if n: print 'yes'\n", "print >>sys.stderr, 'no'\n", "for i in xrange(3): pass\n",
        "n = int(raw_input())\n"}) {
    EXPECT_TRUE(is_python2(source)) << source;
  }
}

TEST(ForeignFolder, Python3IsNotTakenForIt) {
  for (const char* source :
       {"#!/usr/bin/env python3\n# once xrange(3)\n", "#!/usr/bin/env python\nprint (1)\n",
        "# print the sum\nprint(1)\n", "print('usage: print it')\n", "print = log\n",
        "xrange = range\nxrange(3)\n", "blueprint = 1\n"}) {
    EXPECT_FALSE(is_python2(source)) << source;
  }
}

TEST(ForeignFolder, NorIsPython3WithWordsOfProseThatLookLikeIt) {
  for (const char* source : {"\"\"\"Reads n, and will\nprint the double.\n\"\"\"\nprint(2)\n",
                             "# was xrange(3)\nprint(*range(3))\n"}) {
    EXPECT_FALSE(is_python2(source)) << source;
  }
}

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
}  // namespace arbitro
