#include "cli/commands.hpp"
#include "cli/context.hpp"

namespace arbitro {

ExitStatus gradebook_command(Context& /*context*/) { return ExitStatus::fault; }

}  // namespace arbitro
