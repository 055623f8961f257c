// A program can read every file that it is built with: by #include, by .incbin, or while it runs.
// So a run is built only with those files of a problem that the handout already gives away.
#pragma once

#include "contest/revision.hpp"
#include "db/database.hpp"
#include "grading/jury_programs.hpp"

namespace arbitro::worker {

enum class GraderCopy {
  same,       ///< There is no grader, or the handout has the real one.
  different,  ///< The handout has another grader of the same name.
  missing
};

/// Replaces each of the grader's files in `sources` by the download of the same name, unless the
/// file itself is a download. A header that has no such copy is removed. If the result is
/// `missing`, then `sources` still holds private files, and must not be used.
GraderCopy use_public_grader(const grading::JuryPrograms& jury, const contest::Handout& handout,
                             db::Database& database, languages::Sources& sources);

}  // namespace arbitro::worker
