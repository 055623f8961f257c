#include "support/zip.hpp"

#include <stdexcept>

#include "support/command.hpp"

namespace arbitro::test {

void write_zip(const Path& zip, const std::vector<ZipEntry>& entries) {
  constexpr const char* script = R"(import os, sys, zipfile
with zipfile.ZipFile(sys.argv[1], 'w') as made:
    for name, text, mode in zip(*[iter(sys.argv[2:])] * 3):
        entry = zipfile.ZipInfo(name, (2020, 6, 15, 12, 0, 0))
        entry.external_attr = int(mode, 8) << 16
        made.writestr(entry, os.fsencode(text))
)";
  Launch launch{{"python3", "-X", "utf8", "-c", script, zip}};
  for (const auto& [name, text, is_link] : entries)
    launch.command.insert(launch.command.end(), {name, text, is_link ? "120777" : "100644"});
  const Finished python = Running(launch).wait();
  if (python.status != 0) throw std::runtime_error("cannot write a zip: " + python.err);
}

}  // namespace arbitro::test
