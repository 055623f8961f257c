// For tests that write a package of another judge's, in the folder `p`. Unless a test says
// otherwise, an input is one number and its answer is the double.
#pragma once

#include "base/text/text.hpp"
#include "support/doubling.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {

/// A solution in Python that prints an expression in the input, n.
inline std::string printing(const std::string& expression) {
  return "n = int(input())\nprint(" + expression + ")\n";
}

/// "WA 40/100", or all that was printed if that is no report.
inline std::string summary(const Finished& report) {
  if (report.at("/max_score") == "<absent>") return report.out + report.err;
  return report.at("/verdict") + " " + report.at("/score") + "/" + report.at("/max_score");
}

class PackageFixture : public Workspace {
 protected:
  void write(const std::string& name, std::string_view text) const {
    files.write("p/" + name, text);
  }
  void edit(const std::string& name, std::string_view from, std::string_view to) const {
    const std::string text = files.read("p/" + name);
    ASSERT_TRUE(contains(text, from)) << name << " does not hold " << from;
    write(name, replace_all(text, from, to));
  }
  void erase(const std::string& name) const { std::filesystem::remove_all(files / ("p/" + name)); }
  void link(const std::string& name, const Path& target) const {
    const Path place = files / ("p/" + name);
    create_directories(place.parent_path());
    erase(name);
    create_symlink(target, place);
  }

  void write_tests(const std::string& folder, const std::vector<int>& numbers) const {
    write_doubling_tests(files, "p/" + folder, numbers);
  }

  /// Grades a source in Python.
  Finished submit(std::string_view source, std::vector<std::string> options = {}) const {
    files.write("submitted.py", source);
    options.insert(options.begin(), {"grade", package, "submitted.py", "--json"});
    return arbitro(std::move(options));
  }
  std::string score(std::string_view source) const { return summary(submit(source)); }
  Finished show() const { return arbitro({"show", package, "--json"}); }
  Finished verify() const { return arbitro({"verify", package, "--json"}); }
  std::string warnings() const { return show().column("/warnings", "message"); }

  /// Why the package cannot be opened; empty unless it is refused as a bad one.
  std::string refusal() const {
    const Finished shown = arbitro({"show", package});
    return shown.status == 2 ? shown.err : "";
  }

  std::string package = "p";
};

}  // namespace arbitro::test
