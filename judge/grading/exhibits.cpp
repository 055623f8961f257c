#include "grading/exhibits.hpp"

namespace arbitro {

void ExhibitKeeper::observe(std::size_t /*test*/, const Attempt& /*attempt*/) {}
std::vector<Exhibit> ExhibitKeeper::exhibits(const Report& /*report*/) { return {}; }

}  // namespace arbitro
