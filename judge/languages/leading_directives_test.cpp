#include "languages/leading_directives.hpp"

#include <gtest/gtest.h>

#include "base/text/text.hpp"

namespace arbitro::languages {
namespace {

std::string directives_of(std::string_view source) {
  const std::vector<std::string> headers{"all.h", "map", "set"};
  const LeadingDirectives found = leading_directives(source, headers);
  return found.headers.empty() ? "" : found.macros + found.pragmas + join(found.headers, " ");
}

TEST(LeadingDirectives, TellWhetherASourceStartsWithAHeader) {
  for (const char* source :
       {"#include <all.h>\n", "#include<all.h>", "\n // a\n/* b\n*/ # include <all.h> // c"}) {
    EXPECT_TRUE(starts_by_including(source, "all.h")) << source;
  }
  for (const char* source :
       {"#define NDEBUG\n#include <all.h>", "#pragma GCC optimize(3)\n#include <all.h>",
        "// a \\\n#include <all.h>", "// a\r#define A\n#include <all.h>", "/*/ #include <all.h>",
        "// a ?\?/\n#include <all.h>", "#include <all.hpp>", "#include \"all.h\"",
        "#\ninclude <all.h>", "#include <all.h", ""}) {
    EXPECT_FALSE(starts_by_including(source, "all.h")) << source;
  }
}

TEST(LeadingDirectives, KeepTheirOrderAndLoseTheirComments) {
  EXPECT_EQ(directives_of("#include<set> // mine\r\n/* a\r\n*/ // b\r\n# include <map>\nint a;"),
            "set map");
  EXPECT_EQ(directives_of("#pragma  GCC optimize (\"O3\", \"unroll-loops\") // fast\n"
                          "#define NDEBUG\n#pragma GCC target(\"avx2,bmi\")\n#include <map>"),
            "#define NDEBUG\n#pragma GCC optimize(\"O3\", \"unroll-loops\")\n"
            "#pragma GCC target(\"avx2,bmi\")\nmap");
}

TEST(LeadingDirectives, EndAtAnythingThatCouldChangeALaterHeader) {
  for (const std::string middle :
       {"\n#define NDEBUG\n", "\n#pragma GCC optimize(3)\n", "\nusing namespace std;\n",
        "\n#include <other>\n", "\n#if 0\n", " /*\n", "\n// a \\\n", "\n#include_next <set>\n"}) {
    EXPECT_EQ(directives_of("#include <map>" + middle + "#include <set>\n"), "map") << middle;
  }
  EXPECT_EQ(directives_of("#include <all.h>\n#include <set>\n"), "all.h");
}

TEST(LeadingDirectives, HoldNoUnknownWord) {
  for (const std::string first :
       {"#define min(a, b) a", "#define NDEBUG 1", "#defineNDEBUG", "#pragma pack(1)",
        "#pragma GCC optimize(\"O3,trapv\")", "#pragma GCC target(\"O3\")",
        "#pragma GCC optimize(3) /* (a)", "#pragma GCC optimize(3) // \\"}) {
    EXPECT_EQ(directives_of(first + "\n#include <map>\n"), "") << first;
  }
}

}  // namespace
}  // namespace arbitro::languages
