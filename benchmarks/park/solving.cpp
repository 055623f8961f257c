// Times the solving of parks, without process start-up: the model solution's search against
// row-by-row backtracking. The solvers take turns in every round, and times are CPU times.
#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <ctime>
#include <exception>
#include <functional>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "puzzle.hpp"
#include "random.hpp"
#include "random_park.hpp"
#include "row_search.hpp"
#include "slow_park.hpp"
#include "solver.hpp"

namespace {

constexpr const char* usage =
    "usage: bench-park-solving [FILE...]   compare the solvers on each file's puzzles, which are\n"
    "                                      separated by blank lines; without files, on the\n"
    "                                      generator's 12 x 12 ones\n"
    "       bench-park-solving --worst-case [COUNT]\n"
    "                                      the model's times over COUNT (1000) generated 12 x 12\n";

constexpr int rounds = 5;

using Puzzles = std::vector<park::Puzzle>;

struct Solver {
  const char* name;
  std::function<park::Trees(const park::Puzzle&)> solve;
  std::vector<double> times{};
};

park::Trees solve_as_model(const park::Puzzle& puzzle) {
  return park::find_solutions(puzzle, 1).first;
}

park::Trees solve_portably(const park::Puzzle& puzzle) {
  return park::search_portably(puzzle, 1, {}).first;
}

park::Trees solve_row_by_row(const park::Puzzle& puzzle) {
  return park::RowSearch(puzzle).solve().value_or(park::Trees{});
}

double cpu_microseconds() {
  std::timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

/// Returns the smallest value that at least `percent` per cent of `values` do not exceed.
double percentile(std::vector<double> values, std::size_t percent) {
  std::ranges::sort(values);
  return values[(values.size() * percent + 99) / 100 - 1];
}

double median(const std::vector<double>& values) { return percentile(values, 50); }

Puzzles read_puzzles(const std::string& path) {
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "r"), close);
  if (!file) throw std::runtime_error("cannot open " + path);
  Puzzles puzzles;
  // Skip whitespace first, so that feof() becomes true after the last puzzle.
  while (std::fscanf(file.get(), " ") == 0 && std::feof(file.get()) == 0) {
    const park::Puzzle next = park::read_puzzle(file.get());
    if (next.size == 0 || park::find_solutions(next, 2).count != 1) {
      throw std::runtime_error(path + ": puzzle " + std::to_string(puzzles.size() + 1) +
                               " is not a park with one solution");
    }
    puzzles.push_back(next);
  }
  if (puzzles.empty()) throw std::runtime_error(path + " holds no puzzle");
  return puzzles;
}

/// Returns the parks that `generator --size 12 --seed S` prints, for S from 1 to `count`.
Puzzles random_parks(int count) {
  Puzzles puzzles;
  for (int seed = 1; seed <= count; ++seed) {
    arbitro::Random random(seed);
    puzzles.push_back(park::random_park(park::max_size, random));
  }
  return puzzles;
}

/// Like random_parks(), but with `--slowest-of 12`, as the problem's tests use.
Puzzles slow_parks(int count) {
  Puzzles puzzles;
  for (int seed = 1; seed <= count; ++seed) {
    arbitro::Random random(seed);
    puzzles.push_back(park::slow_park(park::max_size, random, 12));
  }
  return puzzles;
}

/// Solves every puzzle once, and returns the time for each in microseconds. Throws if a result
/// differs from `expected`.
std::vector<double> time_each(const Solver& solver, const Puzzles& puzzles,
                              const std::vector<park::Trees>& expected) {
  std::vector<double> times;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    const double start = cpu_microseconds();
    const park::Trees trees = solver.solve(puzzles[i]);
    times.push_back(cpu_microseconds() - start);
    if (trees != expected[i]) throw std::runtime_error("the solvers disagree");
  }
  return times;
}

std::vector<park::Trees> solutions_of(const Puzzles& puzzles) {
  std::vector<park::Trees> solutions(puzzles.size());
  std::ranges::transform(puzzles, solutions.begin(), solve_portably);
  return solutions;
}

void compare(const std::string& title, const Puzzles& puzzles) {
  const std::vector<park::Trees> expected = solutions_of(puzzles);
  // The slow baseline runs before each of the two fast solvers, so that neither benefits from
  // branch predictors that the other has just trained.
  const Solver baseline{"row by row", solve_row_by_row};
  std::vector<Solver> solvers = {{"model", solve_as_model}, {"model, portable", solve_portably}};
  const auto total_time = [&](const Solver& solver) {
    const std::vector<double> times = time_each(solver, puzzles, expected);
    return std::accumulate(times.begin(), times.end(), 0.0);
  };
  std::vector<double> baseline_times;
  for (int round = 0; round < rounds; ++round) {
    for (Solver& solver : solvers) {
      baseline_times.push_back(total_time(baseline));
      solver.times.push_back(total_time(solver));
    }
  }

  std::printf("%s: %zu puzzles, summed solving time, median of %d rounds or more\n", title.c_str(),
              puzzles.size(), rounds);
  std::printf("  %-16s %10.3f ms\n", baseline.name, median(baseline_times) / 1e3);
  for (const Solver& solver : solvers) {
    std::printf("  %-16s %10.3f ms %8.0fx faster\n", solver.name, median(solver.times) / 1e3,
                median(baseline_times) / median(solver.times));
  }
}

void report_worst_case(int count) {
  const Puzzles puzzles = random_parks(count);
  const std::vector<park::Trees> expected = solutions_of(puzzles);
  std::vector<std::vector<double>> by_puzzle(puzzles.size());
  for (int round = 0; round < rounds; ++round) {
    const std::vector<double> times = time_each({"model", solve_as_model}, puzzles, expected);
    for (std::size_t i = 0; i < times.size(); ++i) by_puzzle[i].push_back(times[i]);
  }
  std::vector<double> times(puzzles.size());
  std::ranges::transform(by_puzzle, times.begin(), median);

  std::printf("generated 12 x 12: %d puzzles, the model's solving time, each a median of %d\n",
              count, rounds);
  std::printf("  median           %10.1f us\n", median(times));
  std::printf("  99th percentile  %10.1f us\n", percentile(times, 99));
  const auto worst = std::ranges::max_element(times);
  std::printf("  worst            %10.1f us   --seed %td\n", *worst, worst - times.begin() + 1);
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  try {
    if (words.empty()) {
      compare("generated 12 x 12", random_parks(30));
      compare("generated 12 x 12, slow for row by row", slow_parks(3));
    } else if (!words[0].starts_with("-")) {
      for (const std::string& path : words) compare(path, read_puzzles(path));
    } else if (words[0] == "--worst-case") {
      const arbitro::Arguments arguments(argc, argv, {"worst-case"});
      report_worst_case(argc == 2 ? 1000 : arguments.integer("worst-case", 1, 1'000'000));
    } else {
      std::fputs(usage, stderr);
      return words[0] == "--help" ? 0 : 2;
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
