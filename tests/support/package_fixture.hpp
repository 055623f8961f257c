// This fixture is for tests that write a package in another judge's format, in the folder `p`.
// Unless a test says otherwise, each input is one number and the answer is twice that number.
#pragma once

#include "base/text/text.hpp"
#include "support/doubling.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {

/// Returns a solution in Python that reads the input as n and prints `expression`.
inline std::string printing(const std::string& expression) {
  return "n = int(input())\nprint(" + expression + ")\n";
}

/// Returns a summary such as "WA 40/100", or all that the command printed if it gave no report.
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

  /// Returns why the package is refused as invalid, or an empty string if it is not.
  std::string refusal() const {
    const Finished shown = arbitro({"show", package});
    return shown.status == 2 ? shown.err : "";
  }

  std::string package = "p";
};

}  // namespace arbitro::test
