#include "base/os/files.hpp"

#include <sys/stat.h>

#include <gtest/gtest.h>

#include "base/errors.hpp"
#include "support/scratch.hpp"

namespace arbitro::test {
namespace {

TEST(ReplaceFile, KeepsAPrivateFilePrivate) {
  const Scratch files;
  const Path grades = files.write("grades.csv", "old");
  permissions(grades, std::filesystem::perms(0600));
  replace_file(grades, "new");
  EXPECT_EQ(files.read("grades.csv"), "new");
  EXPECT_EQ(status(grades).permissions(), std::filesystem::perms(0600));
}

TEST(ReplaceFile, LeavesAPipeAndALinkToOneAlone) {
  const Scratch files;
  ASSERT_EQ(mkfifo((files / "pipe").c_str(), 0600), 0);
  create_symlink(files / "pipe", files / "link");
  for (const char* name : {"pipe", "link"}) {
    EXPECT_THROW(replace_file(files / name, "text"), UsageError) << name;
    EXPECT_TRUE(is_fifo(files / name)) << name;
  }
}

}  // namespace
}  // namespace arbitro::test
