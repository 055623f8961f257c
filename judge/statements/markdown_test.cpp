#include "statements/markdown.hpp"

#include <gmock/gmock.h>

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

TEST(Markdown, ReadsNothingBeyondItsText) {
  EXPECT_EQ(markdown_to_html(std::string_view("[a](b)", 5), "/"), "<p>[a](b</p>");
  EXPECT_EQ(markdown_to_html(std::string_view("6.", 1), "/"), "<p>6</p>");
}

}  // namespace
}  // namespace arbitro::statements
