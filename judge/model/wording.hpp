// Describes a problem's settings for display, in the terms that the documentation uses.
#pragma once

#include <string>

#include "model/problem.hpp"

namespace arbitro::inline model {

std::string to_string(Aggregation aggregation);
std::string to_string(Protocol protocol);
std::string to_string(const Comparison& comparison);
std::string to_string(const Group& group);

std::string describe_type(const Problem& problem);

/// Returns the name of the checker or the interactor, or else describes the built-in comparison.
std::string describe_checker(const Problem& problem);

/// Returns "manager" for a communication task, and otherwise "interactor".
std::string interactor_role(const Problem& problem);

/// Describes how a subtask is scored: by its aggregation, or by its group's rule if the problem has
/// a tree of groups.
std::string describe_scoring(const Problem& problem, const Subtask& subtask);

}  // namespace arbitro::inline model
