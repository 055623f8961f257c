// This folder's tests share this fixture. Unless a test says otherwise, its problem is `twice`, in
// the folder `p`. Each input is one number, and the answer is twice that number.
#pragma once

#include <algorithm>

#include "base/text/text.hpp"
#include "db/site_fixture.hpp"
#include "support/doubling.hpp"
#include "worker/examination.hpp"
#include "worker/publisher.hpp"

namespace arbitro::worker {

/// Returns the verdict and the score, such as "WA 40".
inline std::string outcome(const contest::Result& result) {
  return to_string(result.report.verdict) + " " + result.report.score.rounded();
}

inline Path bundle() { return test::build_folder() / "share" / "arbitro"; }

/// A machine with an empty cache, a few languages, and no bundled problems.
struct Host {
  static languages::LanguageTable few_languages() {
    languages::LanguageTable all = languages::read_language_table({bundle() / "languages.yaml"});
    const std::vector<std::string> few{"c", "cpp", "python", "shell"};
    std::erase_if(all.languages, [&](const languages::Language& one) {
      return std::ranges::count(few, one.id) == 0;
    });
    return all;
  }

  test::Scratch cache;
  languages::LanguageTable table = few_languages();
  engine::Store store{cache.path(), gibibyte};
  sandbox::Sandbox sandbox{sandbox::SandboxOptions{test::build_folder() / "bin" / "arbitro-sandbox",
                                                   store.scratch(), 2}};
  engine::Engine engine{store, sandbox};
  languages::Compiler compiler{table, engine};
  Workshop workshop{compiler, cache / "no bundle",
                    std::vector{bundle() / "generators" / "lib", bundle() / "checkers" / "lib"}};
};

class WorkerFixture : public db::SiteFixture {
 protected:
  void write(const std::string& name, std::string_view text) const {
    scratch.write("p/" + name, text);
  }
  void link(const std::string& name, const Path& target) const {
    create_directories((scratch / ("p/" + name)).parent_path());
    create_symlink(target, scratch / ("p/" + name));
  }

  void write_tests(const std::string& folder, const std::vector<int>& numbers) const {
    write_doubling_tests(scratch, "p/" + folder, numbers);
  }

  /// Test 1 is public, 7001 is worth 40 and 7002 is worth 60. No time limit is ever reached.
  void write_twice(const std::string& settings = "") const {
    write("problem.yaml", "format: 1\ntitle: Twice\nlimits: {time: 200s, output: 1MiB}\n" +
                              settings +
                              "\nsubtasks:\n"
                              "- {name: sample, points: 0, public: true, tests: [file: 1.in]}\n"
                              "- {name: small, points: 40, tests: [file: 7001.in]}\n"
                              "- {name: large, points: 60, tests: [file: 7002.in]}\n");
    write("statement.md", "Double it.\n");
    write_tests("testcases", {1, 7001, 7002});
  }

  /// Writes a visualizer whose picture contains the input and the output.
  void write_visualizer() const {
    write(
        "checkers/draw.py",
        "import sys\nprint('<svg>', *(open(f).read().strip() for f in sys.argv[1:]), '</svg>')\n");
  }

  contest::ContestProblem problem() const { return {.slug = "twice", .package = package}; }

  contest::Revision published() {
    Progress silent;
    return publish(home.workshop, site(), problem(), silent);
  }

  /// Grades on the other host, which knows the problem only from the database.
  contest::Result examined(const std::string& language,
                           const std::vector<contest::SubmittedFile>& files, int revision = 1) {
    if (!revisions_) revisions_.emplace(away().workshop, site());
    SandboxShare share(1);
    return examine(*revisions_->take("twice", revision, {}), language, files,
                   SandboxShare::Job(share, 1), {});
  }
  contest::Result examined(const std::string& python) {
    return examined("python", {{"a.py", python}});
  }

  /// Returns the other host, and creates it on first use.
  Host& away() {
    if (!away_) away_.emplace();
    return *away_;
  }

  Host home;
  std::string package = scratch / "p";

 private:
  std::optional<Host> away_;
  std::optional<RevisionCache> revisions_;
};

}  // namespace arbitro::worker
