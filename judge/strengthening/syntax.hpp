// Finds the brackets, statements and operands of a source from its tokens alone. It is no parser,
// and it may be wrong: the cost of a mistake is a mutant that does not compile.
#pragma once

#include <optional>

#include "similarity/tokens.hpp"

namespace arbitro::strengthening {

enum class Dialect { c, java, python };  ///< `c` includes C++.

/// Returns the dialect of a source with this extension, or nullopt if it cannot be mutated.
std::optional<Dialect> dialect_of(const Path& file);

/// How tightly a binary operator binds, from the loosest.
enum class Binding { separator, either, both, bitwise, comparison, shift, sum, product, none };

struct Lexeme : similarity::Token {
  std::size_t begin = 0;  ///< The offset in the source.
  int partner = -1;       ///< The matching bracket. A template's '<' and '>' are brackets too.
  bool in_function = false;
  bool starts_statement = false;

  std::size_t end() const { return begin + text.size(); }
};

class Syntax {
 public:
  /// `file` must outlive the object.
  Syntax(const similarity::SourceFile& file, Dialect dialect);

  int size() const { return static_cast<int>(lexemes_.size()); }
  /// Returns an empty lexeme for an index out of range.
  const Lexeme& operator[](int index) const;
  /// Returns the numbers in `#define` lines. Directives have no other lexemes.
  const std::vector<Lexeme>& macro_numbers() const { return macro_numbers_; }

  Binding binding(int index) const;

  /// These two functions return the far end of an operand of the operator at `index`. The operand
  /// reaches to the nearest operator that binds no tighter than `level`. If there is no operand,
  /// they return `index`.
  int operand_start(int index, Binding level) const;
  int operand_end(int index, Binding level) const;

  /// Returns the last lexeme of the statement at `first`, or nullopt if it contains a block.
  std::optional<int> statement_end(int first) const;

  /// Returns the source from `first` to `last`. Except in Python, it is put on one line.
  std::string text(int first, int last) const;

 private:
  void read_lexemes(const similarity::SourceFile& file);
  void match_template(int opening);
  void match_brackets();
  bool opens_block(int index, bool in_function) const;
  void mark_statements();
  bool ends_header(int index) const;

  std::string_view source_;
  Dialect dialect_;
  std::vector<Lexeme> lexemes_;
  std::vector<Lexeme> macro_numbers_;
  Lexeme nothing_;
};

/// Returns whether the lexeme is one of the space-separated `words`.
bool is_any(const Lexeme& lexeme, std::string_view words);

}  // namespace arbitro::strengthening
