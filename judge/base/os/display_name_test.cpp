#include "base/os/display_name.hpp"

#include <gtest/gtest.h>

#include "base/os/files.hpp"

namespace arbitro::inline base {
namespace {

TEST(DisplayName, OfAnOrdinaryPathIsThePath) {
  for (const char* path : {"", "a", "/tmp/a/b", "/a/.shown-as/b"})
    EXPECT_EQ(display_name(path), path);
}

TEST(DisplayName, IsInheritedByTheFilesOfAFolder) {
  for (const std::string shown : {"sum.zip", "class.zip/Ada", "/home/ada/sum"}) {
    const Path folder = path_shown_as("/tmp/x", "copy", shown);
    EXPECT_TRUE(is_within(folder, "/tmp/x"));
    EXPECT_EQ(folder.filename(), "copy");
    EXPECT_EQ(display_name(folder), shown);
    EXPECT_EQ(display_name(folder / "tests" / "1.in"), shown + "/tests/1.in");
  }
}

TEST(DisplayName, MayBeRelativeToTheFolder) {
  const Path folder = path_shown_as("/tmp/x", "files", "");
  EXPECT_EQ(display_name(folder / "src" / "a.py"), "src/a.py");
  EXPECT_EQ(display_name(folder), ".");
}

TEST(DisplayName, IsNotChangedByTheNamesInsideTheFolder) {
  const Path folder = path_shown_as("/tmp/x", "a.zip", "a.zip");
  EXPECT_EQ(display_name(folder / ".shown-as/b/.stored-as/c"), "a.zip/.shown-as/b/.stored-as/c");
}

}  // namespace
}  // namespace arbitro::inline base
