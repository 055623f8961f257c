// A run tries a program once, outside the standings. It is stored only until it has been answered.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/report.hpp"

namespace arbitro::contest {

/// The most that a run may be given as its input, and the most of its output that is returned.
constexpr Bytes largest_run_text = mebibyte;

/// The parameters of a run that is to be built and started as a Jobe server would.
struct JobeOptions {
  using Arguments = std::vector<std::string>;

  std::optional<Arguments> compile;      ///< If absent, the language's defaults are used.
  std::optional<Arguments> interpreter;  ///< If absent, the language's defaults are used.
  Arguments link;
  Arguments run;
  std::string main_class;
  int processes = 0;      ///< 0 leaves the sandbox's own limit.
  Bytes stream_size = 0;  ///< The most of the output that is returned.
  std::string file_owner;
  std::map<std::string, std::string> file_ids;  ///< The stored files to add, by their names.
};

struct RunOrder {
  std::string language;  ///< An id of the language table.
  std::string filename;
  std::string source;
  std::map<std::string, std::string> files;
  std::string input;

  /// A ContestProblem::key(), or empty. A problem's limits replace the three below.
  std::string problem;
  int revision = 0;
  std::size_t sample = 0;  ///< Counted from 1. If it is 0, `input` is used.

  Duration time{};
  Bytes memory = 0;
  Bytes output = 0;
  std::optional<JobeOptions> jobe;
};

struct RunAnswer {
  enum class Status {
    done,
    bad_program,  ///< The files do not make a program. `trial.message` says why.
    no_such_sample,
    needs_sample,    ///< The problem's input is meant for one of the problem's own programs.
    private_grader,  ///< The handout has no copy of the grader that could be used.
    missing_file,    ///< A stored file has been dropped.
    host_fault,
    waited_too_long,
    lost  ///< The server could not keep the run in the database.
  };

  Status status = Status::done;
  TrialRun trial;
  bool is_output_cut = false;
  bool is_output_judged = false;  ///< Otherwise AC means only that the program ended normally.
  std::size_t samples = 0;  ///< How many samples the problem has. Only set for a run on a sample.
  std::string sample_input;
  std::string sample_answer;
};

}  // namespace arbitro::contest
