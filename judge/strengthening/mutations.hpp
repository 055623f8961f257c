// Lists small changes to a right solution, each of which is a mistake that a contestant could make.
#pragma once

#include "strengthening/syntax.hpp"

namespace arbitro::strengthening {

struct Mutation {
  /// What the changed text is. Only the first two can be switched on at run time, in a schema.
  enum class Form { expression, statement, declaration };

  std::size_t begin = 0;  ///< `begin` and `end` are offsets in the source.
  std::size_t end = 0;
  std::string replacement;
  Form form = Form::expression;
  int rank = 0;  ///< Tests are more likely to miss a change with a lower rank.
  std::uint32_t first_line = 0;
  std::uint32_t last_line = 0;
  std::string description;  ///< Such as "line 7: `a < b` becomes `a <= b`".
};

/// Returns the mutations in order of rank, and then of place. Some may not compile.
std::vector<Mutation> mutations_of(const similarity::SourceFile& file, Dialect dialect);

std::string with_mutation(std::string source, const Mutation& mutation);

}  // namespace arbitro::strengthening
