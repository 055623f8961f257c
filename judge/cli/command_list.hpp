#pragma once

#include <array>
#include <string_view>

namespace arbitro::cli {

struct CommandSummary {
  std::string_view name;
  std::string_view summary;
  std::string_view program = "arbitro";  ///< The executable that has the command.
};

/// Every command of all the executables, in the order of `arbitro --help`.
constexpr auto command_list = std::to_array<CommandSummary>({
    {"list", "List the bundled problems"},
    {"show", "Show a problem's limits, subtasks and files"},
    {"grade", "Compile, run, check and score a submission"},
    {"run", "Run a submission on your own input"},
    {"check", "Judge one output, or score a folder of them"},
    {"batch", "Grade a stream of programs, given as JSON Lines", "arbitro-tools"},
    {"gradebook", "Grade a class's files, and write the grades and feedback", "arbitro-tools"},
    {"similar", "Find the most similar sources in a class's files", "arbitro-tools"},
    {"draw", "Draw an input, and an output on it, as SVG"},
    {"new", "Make a problem to start from"},
    {"validate", "Say whether an input is legal, and for which subtasks"},
    {"generate", "Build and validate all tests"},
    {"verify", "Check a package, and that its solutions get what it says"},
    {"stress", "Find a small input on which a submission fails"},
    {"strengthen", "Find wrong programs that the tests let through", "arbitro-tools"},
    {"calibrate", "Measure the solutions, and propose a time limit"},
    {"booklet", "Make a PDF of the statements, for printing", "arbitro-tools"},
    {"export", "Write a problem as a Kattis, DOMjudge, CMS or Arbitro package", "arbitro-tools"},
    {"serve", "Run a site's contests, or a practice site", "arbitro-site"},
    {"contest", "Add, list or export contests, and manage their people and teams", "arbitro-site"},
    {"worker", "Grade a site's submissions on this machine", "arbitro-site"},
    {"user", "Add a user to a site, or give one a password or a token", "arbitro-site"},
    {"backup", "Copy a site, even a running one, to one file", "arbitro-site"},
    {"migrate", "Copy a site to an empty PostgreSQL database", "arbitro-site"},
    {"submit", "Submit to a site, and wait for the verdict", "arbitro-site"},
    {"doctor", "Explain and test this host's sandbox and toolchains"},
    {"cache", "Show the cache's size, prune it or clear it"},
});

}  // namespace arbitro::cli
