#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "cli/context.hpp"
#include "cli/options.hpp"

namespace arbitro::cli {

/// One subcommand of `arbitro`. Its members are the values of its own options.
class Command {
 public:
  virtual ~Command() = default;

  /// Returns the example that ends the command's help.
  virtual std::string example() const = 0;

  /// Adds the command's options, bound to its members.
  virtual void declare(OptionList& /*options*/) {}

  virtual ExitStatus run(const Context& context) const = 0;
};

/// The commands that one executable implements, by name.
using CommandSet = std::map<std::string_view, std::unique_ptr<Command> (*)()>;

}  // namespace arbitro::cli
