// Maps the programming languages of a Kattis package to Arbitro's.

#include <algorithm>

#include "formats/kattis/problem.hpp"

namespace arbitro::formats {

std::string plain_kattis_language(const std::string& code) {
  const std::map<std::string, std::string> plain{
      {"cgmp", "c"}, {"cppgmp", "cpp"}, {"javaalgs4", "java"}, {"python3numpy", "python3"}};
  return plain.contains(code) ? plain.at(code) : code;
}

void set_kattis_languages(Problem& problem, const std::vector<std::string>& codes) {
  for (const std::string& code : codes) {
    if (code != "all") problem.languages.push_back(plain_kattis_language(code));
  }
  // These are the choices of problemtools, with which setters choose their time limits. Validators
  // stay with CPython, since their speed decides no verdict, and it starts faster.
  problem.preferred_languages.push_back({.usual = "cpp", .preferred = "cpp23"});
  const bool needs_numpy =
      std::ranges::count(codes, "python3numpy") > 0 && std::ranges::count(codes, "python3") == 0;
  if (needs_numpy) return;
  problem.preferred_languages.push_back({.usual = "python",
                                         .preferred = "pypy",
                                         .only_for_solutions = true,
                                         .unless_it_uses = "numpy"});
}

}  // namespace arbitro::formats
