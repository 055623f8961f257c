// Prints a booklet's HTML to PDF with a headless Chromium.
//
// Chromium cannot run in Arbitro's sandbox, because it needs sockets between its processes. It is
// given only sanitised HTML, whose content security policy lets it load nothing. It also has a new
// profile, no proxy, and a resolver that finds no host, not even by its numeric address.
#pragma once

#include "base/os/files.hpp"

namespace arbitro::booklet {

/// Returns Chromium's path. Throws HostFault if it is not installed.
Path require_browser();

/// Makes a temporary folder in `scratch`. Throws HostFault if the browser fails.
std::string printed_to_pdf(std::string_view html, const Path& scratch);

}  // namespace arbitro::booklet
