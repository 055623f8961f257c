// Suspects are the programs that may be wrong and yet pass a subtask: mutants of the right
// solutions, the problem's other solutions, and real submissions.
#pragma once

#include "grading/jury_programs.hpp"
#include "strengthening/deadline.hpp"
#include "strengthening/mutations.hpp"

namespace arbitro::strengthening {

struct Suspect {
  std::string name;
  std::shared_ptr<const languages::Sources> sources;  ///< They are without the mutation.
  std::optional<Mutation> mutation;
  std::size_t parent = 0;  ///< For a mutant, the index of the right solution that it comes from.
  std::optional<languages::Executable> executable;
  /// It was compiled by itself. A mutant in a schema may behave differently, for example when it
  /// reads outside an array, so it proves nothing.
  bool is_exact = false;
  bool is_slow = false;  ///< It is much slower than its parent, but not always too slow.
  std::map<std::size_t, bool> passed_tests;  ///< The results so far, by the index of the test.
};

/// Returns the solutions that the package says are right and that can run here, the model first.
std::vector<const Program*> right_solutions(grading::JuryPrograms& jury);

/// Returns the suspects in the order in which to try them. Those that share a schema, or need no
/// compiler, have their executable already. A submission that cannot be read gives a warning.
std::vector<Suspect> suspects_of(grading::JuryPrograms& jury,
                                 const std::vector<const Program*>& right,
                                 const std::vector<Program>& submissions, const Lexicons& lexicons,
                                 const Deadline& deadline, Progress& progress);

/// Compiles the suspect by itself, and forgets its results. Returns whether it compiles.
bool compile_exactly(grading::JuryPrograms& jury, Suspect& suspect, const std::stop_token& stop);

}  // namespace arbitro::strengthening
