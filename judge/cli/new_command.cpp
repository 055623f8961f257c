#include "cli/commands.hpp"
#include "cli/context.hpp"

namespace arbitro {

ExitStatus new_command(Context& /*context*/) { return ExitStatus::fault; }

}  // namespace arbitro
