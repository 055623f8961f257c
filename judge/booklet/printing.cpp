#include "booklet/printing.hpp"

#include <unistd.h>

#include "base/os/work_folder.hpp"
#include "base/text/percent_coding.hpp"
#include "sandbox/host/host_process.hpp"
#include "typesetting/tools.hpp"

namespace arbitro::booklet {

Path require_browser() {
  const std::optional<Path> browser = typesetting::find_tool(typesetting::chromium);
  if (browser) return *browser;
  throw HostFault(typesetting::how_to_install(typesetting::chromium) +
                  ", or write an .html file and print that from any browser");
}

std::string printed_to_pdf(std::string_view html, const Path& scratch) {
  const TemporaryFolder temporary(scratch / "booklet");
  const Path folder = absolute(Path(temporary.path()));
  const Path page = folder / "booklet.html";
  const Path pdf = folder / "booklet.pdf";
  replace_file(page, html);
  std::vector<std::string> command{require_browser(),
                                   "--headless",
                                   "--disable-gpu",
                                   "--disable-extensions",
                                   "--disable-dev-shm-usage",
                                   "--disable-background-networking",
                                   "--disable-component-update",
                                   "--no-first-run",
                                   "--no-proxy-server",
                                   "--host-resolver-rules=MAP * ~NOTFOUND",
                                   "--user-data-dir=" + (folder / "profile").native(),
                                   "--no-pdf-header-footer",
                                   "--generate-pdf-document-outline",
                                   "--print-to-pdf=" + pdf.native()};
  // Chromium refuses to start its own sandbox as root.
  if (geteuid() == 0) command.emplace_back("--no-sandbox");
  command.push_back("file://" + percent_encoded(page.native(), "/"));
  if (!sandbox::run_host_command(command, std::chrono::minutes(5)) || !exists(pdf)) {
    throw HostFault(
        "chromium failed, or took more than five minutes; write an .html file and print that from "
        "any browser");
  }
  return read_file(pdf, gibibyte);
}

}  // namespace arbitro::booklet
