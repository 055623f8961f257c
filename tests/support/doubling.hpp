// The problem of many tests: an input is one number, and its answer is the double.
#pragma once

#include <string>
#include <vector>

#include "support/scratch.hpp"

namespace arbitro::test {

/// A solution in Python. `exceptions` is the inside of a dict from an input to what it prints.
inline std::string doubler(const std::string& exceptions = "") {
  return "n = int(input())\nprint({" + exceptions + "}.get(n, 2 * n))\n";
}

/// For each number, FOLDER/N.in and FOLDER/N.ans.
inline void write_doubling_tests(const Scratch& files, const std::string& folder,
                                 const std::vector<int>& numbers) {
  for (const int number : numbers) {
    const std::string base = folder + "/" + std::to_string(number);
    files.write(base + ".in", std::to_string(number) + "\n");
    files.write(base + ".ans", std::to_string(2 * number) + "\n");
  }
}

}  // namespace arbitro::test
