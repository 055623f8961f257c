#include "statements/sanitizer.hpp"

#include <gmock/gmock.h>

namespace arbitro::statements {
namespace {

std::string cleaned(std::string_view html) {
  return sanitized(html, [](std::string_view url) { return "/files/" + std::string(url); });
}

TEST(Sanitizer, KeepsOnlyPlainFormatting) {
  EXPECT_EQ(cleaned(R"(<B on="x" title="a&quot;b">x</B><!-- secret --><img src="a.png" on="x"/>)"),
            R"(<b title="a&quot;b">x</b><img src="/files/a.png">)");
  EXPECT_EQ(cleaned("<pre>\n\nx</pre>"), "<pre>\n\nx</pre>");
  EXPECT_EQ(cleaned(R"(<x-equation type="display">a&lt;b</x-equation>)"),
            R"(<x-equation type="display">a&lt;b</x-equation>)");
}

TEST(Sanitizer, ShowsOtherTagsAsText) {
  EXPECT_EQ(cleaned("<script>x</script><title><i>y</i> a<b"),
            "&lt;script&gt;x&lt;/script&gt;&lt;title&gt;<i>y</i> a&lt;b");
}

TEST(Sanitizer, LosesNoTextToWhatOnlyLooksLikeATag) {
  EXPECT_EQ(cleaned("if a<b and c>d"), "if a&lt;b and c&gt;d");
  EXPECT_EQ(cleaned(R"(<i title="a>x and the rest)"), R"(&lt;i title="a&gt;x and the rest)");
}

TEST(Sanitizer, TakesAnUnknownSchemeForARelativePath) {
  EXPECT_EQ(
      cleaned(R"(<a href="&#106;avascript:x">a</a><a href="https://a.example/?a&amp;b">b</a>)"),
      R"(<a href="/files/javascript:x">a</a><a href="https://a.example/?a&amp;b">b</a>)");
}

TEST(Sanitizer, ClosesWhatTheAuthorLeftOpen) {
  EXPECT_EQ(cleaned("</ul><details><b>x"), "<details><b>x</b></details>");
}

TEST(Sanitizer, SurvivesDeepNesting) {
  std::string html;
  for (int depth = 0; depth < 100'000; ++depth) html += "<blockquote>";
  EXPECT_THAT(cleaned(html + "end"), testing::HasSubstr("&lt;blockquote&gt;end</blockquote>"));
}

}  // namespace
}  // namespace arbitro::statements
