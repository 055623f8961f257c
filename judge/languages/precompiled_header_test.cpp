#include "languages/precompiled_header.hpp"

#include <gtest/gtest.h>

namespace arbitro::languages {
namespace {

TEST(PrecompiledHeader, ServesOnlyASourceThatStartsWithIt) {
  for (const char* source :
       {"#include <all.h>\n", "#include<all.h>", "\n // a\n/* b\n*/ # include <all.h> // c"}) {
    EXPECT_TRUE(starts_by_including(source, "all.h")) << source;
  }
  for (const char* source :
       {"#define NDEBUG\n#include <all.h>", "#pragma GCC optimize(3)\n#include <all.h>",
        "// a \\\n#include <all.h>", "// a\r#define A\n#include <all.h>", "/*/ #include <all.h>",
        "#include <all.hpp>", "#include \"all.h\"", "#\ninclude <all.h>", ""}) {
    EXPECT_FALSE(starts_by_including(source, "all.h")) << source;
  }
}

}  // namespace
}  // namespace arbitro::languages
