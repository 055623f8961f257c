#include "formats/foreign_language.hpp"

#include <gtest/gtest.h>

namespace arbitro::formats {
namespace {

TEST(ForeignLanguage, Python2IsToldByItsFirstLineOrByWhatOnlyItHas) {
  for (const char* source :
       {"#!/usr/bin/env python2\nprint(1)\n", "#!/usr/bin/env python\nprint n\n",
        "if n: print 'yes'\n", "print >>sys.stderr, 'no'\n", "for i in xrange(3): pass\n",
        "n = int(raw_input())\n"}) {
    EXPECT_TRUE(is_python2(source)) << source;
  }
}

TEST(ForeignLanguage, Python3IsNotTakenForIt) {
  for (const char* source :
       {"#!/usr/bin/env python3\n# once xrange(3)\n", "#!/usr/bin/env python\nprint (1)\n",
        "# print the sum\nprint(1)\n", "print('usage: print it')\n", "print = log\n",
        "xrange = range\nxrange(3)\n", "blueprint = 1\n"}) {
    EXPECT_FALSE(is_python2(source)) << source;
  }
}

TEST(ForeignLanguage, NorIsPython3WithWordsOfProseThatLookLikeIt) {
  for (const char* source : {"\"\"\"Reads n, and will\nprint the double.\n\"\"\"\nprint(2)\n",
                             "# was xrange(3)\nprint(*range(3))\n"}) {
    EXPECT_FALSE(is_python2(source)) << source;
  }
}

}  // namespace
}  // namespace arbitro::formats
