// Builds and runs a program with the commands, default arguments and outcomes of a Jobe server, on
// which CodeRunner's questions depend. Only the tools come from the language table.
#pragma once

#include "contest/run.hpp"
#include "db/database.hpp"
#include "languages/compiler.hpp"

namespace arbitro::worker {

/// The order must have its `jobe` options. As on a Jobe server, any message from a compiler is a
/// CE, any text on stderr is an RTE, and the exit status means nothing. Throws Cancelled if `stop`
/// is requested.
contest::RunAnswer run_as_jobe(languages::Compiler& compiler, db::Database& database,
                               const contest::RunOrder& order, const std::stop_token& stop);

}  // namespace arbitro::worker
