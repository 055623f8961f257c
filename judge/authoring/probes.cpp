#include "authoring/probes.hpp"

namespace arbitro {

void probe_package(Jury& /*jury*/, const TestSet& /*tests*/, Verification& /*verification*/,
                   Progress& /*progress*/) {}

}  // namespace arbitro
