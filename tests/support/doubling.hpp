// Many tests use this problem. Each input is one number, and the answer is twice that number.
#pragma once

#include <string>
#include <vector>

#include "support/scratch.hpp"

namespace arbitro::test {

/// Returns a solution in Python. `exceptions` lists inputs that get another output, as the inside
/// of a dict, such as "7: 0".
inline std::string doubler(const std::string& exceptions = "") {
  return "n = int(input())\nprint({" + exceptions + "}.get(n, 2 * n))\n";
}

/// Writes FOLDER/N.in and FOLDER/N.ans for each number N.
inline void write_doubling_tests(const Scratch& files, const std::string& folder,
                                 const std::vector<int>& numbers) {
  for (const int number : numbers) {
    const std::string base = folder + "/" + std::to_string(number);
    files.write(base + ".in", std::to_string(number) + "\n");
    files.write(base + ".ans", std::to_string(2 * number) + "\n");
  }
}

}  // namespace arbitro::test
