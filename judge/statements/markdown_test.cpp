#include "statements/markdown.hpp"

#include <gmock/gmock.h>

#include "base/text/text.hpp"

namespace arbitro::statements {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(MarkdownLinks, AreFoundInEveryForm) {
  EXPECT_THAT(linked_paths("![a [b]](a.png \"title\") [![](b.png)](<c d.png>) ![](e(1).png?x#y)\n"
                           "![x][Key] ![](./f/../g%2Bh.png)\n\n[key]: i.png\n[unused]: j.png\n"),
              ElementsAre("a.png", "b.png", "c d.png", "e(1).png", "g+h.png", "i.png"));
}

TEST(MarkdownLinks, MayBeImageTags) {
  EXPECT_THAT(linked_paths(R"(<IMG width="5" SRC="A.png"> <img> src="b.png" `<img src="c.png">`)"),
              ElementsAre("A.png"));
}

TEST(MarkdownLinks, AreNotInCodeOrCommentsAndNeverAbsolute) {
  EXPECT_THAT(linked_paths("`![](a.png)` <!-- ![](b.png) --> !\\[](c.png)\n````\n```\n![](d.png)\n"
                           "````\n![](/e.png) ![](data:f.png) ![](//g/h.png) ![](seen.png)"),
              ElementsAre("seen.png"));
}

TEST(MarkdownLinks, AreThoseOfThePage) {
  const std::string text = "    ![](code.png)\n\n$[a](formula.png)$ ![](a&b's.png) ![](100%.png)";
  EXPECT_THAT(linked_paths(text), ElementsAre("a&b's.png"));
  EXPECT_THAT(markdown_to_html(text, "/files/"), HasSubstr("src=\"/files/a&amp;b"));
}

/// Returns the HTML with each formula between square brackets.
std::string shown(std::string_view markdown) {
  return replace_all(replace_all(markdown_to_html(markdown, "/"), "<x-equation>", "["),
                     "</x-equation>", "]");
}

TEST(MarkdownFormulas, SurviveTablesLettersAndChineseText) {
  EXPECT_THAT(shown("| a | b |\n|---|---|\n| $|S| < 5$ | 10 |"),
              HasSubstr("<td>[|S| &lt; 5]</td>\n<td>10</td>"));
  EXPECT_EQ(shown("the $i$th, $a*b*c$"), "<p>the [i]th, [a*b*c]</p>");
  EXPECT_EQ(shown("第$i$行有$n$个数"), "<p>第[i]行有[n]个数</p>");
  EXPECT_THAT(shown("> $a +\n> b$"), HasSubstr("[a +\n b]"));
}

TEST(MarkdownFormulas, HaveSeveralSpellings) {
  EXPECT_EQ(shown(R"(\(x\) $$$y$$$ $ n \le 3 $ and $ m $ or $\mbox{z}$)"),
            R"(<p>[x] [y] [ n \le 3 ] and [ m ] or [\text{z}]</p>)");
  EXPECT_EQ(shown("$$\na\n- b\n$$"), "<p><x-equation type=\"display\">\na\n- b\n]</p>");
}

TEST(MarkdownFormulas, AreNotPricesOrRanges) {
  for (const std::string text :
       {"it costs $5 and the other $10.", "$5-$10", "5$ or 10$", "1~10 and 20~30", "US$5, US$6"})
    EXPECT_EQ(shown(text), "<p>" + text + "</p>");
  EXPECT_EQ(shown(R"($5 for $n$, \$a\$, ~~b~~)"), "<p>$5 for [n], $a$, <del>b</del></p>");
}

TEST(MarkdownFormulas, AreNotInCodeTagsOrComments) {
  EXPECT_EQ(shown("`$a$ ~` `$b` `c$`"),
            "<p><code>$a$ ~</code> <code>$b</code> <code>c$</code></p>");
  EXPECT_EQ(shown("```\n$a<b$\n```"), "<pre><code>$a&lt;b$\n</code></pre>");
  EXPECT_EQ(shown("![$\"$](~a.png)"), R"(<p><img src="/~a.png" alt="$&quot;$"></p>)");
  EXPECT_EQ(shown("$a<!-- secret -->b$"), "<p>$ab$</p>");
}

TEST(Markdown, NumbersTheFootnotesThatItDefines) {
  EXPECT_EQ(shown("a[^n] [^b]\n\n[^n]: Note."),
            "<p>a<sup>1</sup> [^b]</p>\n<p><sup>1</sup> Note.</p>");
}

TEST(Markdown, TakesAttributesWithoutQuotes) {
  EXPECT_EQ(shown("<center><img src='x.png' width=200></center>"),
            R"(<center><img src="/x.png" width="200"></center>)");
}

TEST(Markdown, ReadsNothingBeyondItsText) {
  EXPECT_EQ(markdown_to_html(std::string_view("[a](b)", 5), "/"), "<p>[a](b</p>");
  EXPECT_EQ(markdown_to_html(std::string_view("6.", 1), "/"), "<p>6</p>");
}

}  // namespace
}  // namespace arbitro::statements
