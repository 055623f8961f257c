// These tests check how `arbitro` passes the site's commands on to `arbitro-site`.

#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::HasSubstr;

using SiteProgram = Workspace;

TEST_F(SiteProgram, PrintsItsHelpWhereverTheOptionsStand) {
  const Finished plain = arbitro({"serve", "--help"});
  EXPECT_THAT(plain.out, testing::AllOf(HasSubstr("Usage: arbitro serve"), HasSubstr("--port")));
  for (const Finished& help : {arbitro({"-v", "serve", "--help"}), arbitro({"--help", "serve"})}) {
    EXPECT_EQ(help.status, 0) << help;
    EXPECT_EQ(help.out, plain.out);
  }
}

TEST_F(SiteProgram, IsNamedWhenItIsMissing) {
  create_directory(files / "bin");
  copy_file(build_folder() / "bin/arbitro", files / "bin/arbitro");
  Launch alone = launch({"serve", "--help"});
  alone.command.front() = files / "bin/arbitro";
  const Finished refused = Running(alone).wait();
  EXPECT_EQ(refused.status, 3) << refused;
  EXPECT_THAT(refused.err, HasSubstr((files / "bin/arbitro-site").string()));
}

}  // namespace
}  // namespace arbitro::test
