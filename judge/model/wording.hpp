// A problem's settings in the words of the manual.
#pragma once

#include <string>

#include "model/problem.hpp"

namespace arbitro::inline model {

std::string to_string(Aggregation aggregation);
std::string to_string(Protocol protocol);
std::string to_string(const Comparison& comparison);
std::string to_string(const Group& group);

std::string describe_type(const Problem& problem);

/// The checker's file name, or the comparison.
std::string describe_checker(const Problem& problem);

/// "interactor" or "manager".
std::string interactor_role(const Problem& problem);

/// The aggregation, or the rule of the group that stands in for it.
std::string describe_scoring(const Problem& problem, const Subtask& subtask);

}  // namespace arbitro::inline model
