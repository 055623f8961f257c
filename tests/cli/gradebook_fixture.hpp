// This fixture is for tests of `gradebook`. It has the problem `sum`, and grades the folder
// `class`.
#pragma once

#include "base/text/csv.hpp"
#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {

class Gradebook : public Workspace {
 protected:
  static constexpr std::string_view right = "read a b; echo $((a + b))\n";
  static constexpr std::string_view only_small = "read a b; echo $((a < 100 ? a + b : 0))\n";
  static constexpr std::string_view only_large = "read a b; echo $((a > 100 ? a + b : 0))\n";

  void write_problem(const std::string& name, const std::string& settings = "") const {
    files.write(name + "/problem.yaml", "format: 1\n" + settings + R"(subtasks:
  - {name: small, points: 30, public: true, tests: [{file: small.in}]}
  - {name: large, points: 70, tests: [{file: large.in}]}
)");

    files.write(name + "/testcases/small.in", "11 22\n");
    files.write(name + "/testcases/small.ans", "33\n");
    files.write(name + "/testcases/large.in", "987001 1\n");
    files.write(name + "/testcases/large.ans", "987002\n");
  }

  void SetUp() override { write_problem("sum"); }

  Finished run(std::vector<std::string> more = {"sum"}, const std::string& from = "class") const {
    more.insert(more.begin(), {"gradebook", "--from", from, "--out", "out", "--json"});
    return arbitro(more);
  }

  /// Returns "name total" for each row of the CSV.
  std::string totals() const {
    std::vector<std::string> rows;
    for (const CsvRow& row : parse_csv(files.read("out/grades.csv"), ',')) {
      if (row.line > 1) rows.push_back(row.cells[0] + " " + row.cells[1]);
    }
    return join(rows, "|");
  }

  void zip(const std::string& name, const std::string& folder) const {
    ASSERT_EQ(Running({.command = {"/usr/bin/python3", "-m", "zipfile", "-c", name, folder},
                       .folder = files.path()})
                  .wait()
                  .status,
              0);
    remove_all(files / folder);
  }
};

}  // namespace arbitro::test
