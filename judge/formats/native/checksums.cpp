#include "formats/native/checksums.hpp"

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/lines.hpp"

namespace arbitro::formats {

Checksums read_checksums(const Path& file) {
  Checksums checksums{file};
  if (std::error_code ignored; !exists(file, ignored)) return checksums;
  checksums.digests.emplace();
  for_each_line(clean_text(read_file(file, 32 * mebibyte)), [&](std::string_view line, int number) {
    if (line.starts_with('#')) return;
    if (line.find_first_not_of("0123456789abcdef") != digest_length || !line.ends_with(".in")) {
      throw PackageError(Diagnostic{file, number, "not a checksum: " + quoted_excerpt(line),
                                    "delete the file and run generate with --update-checksums"});
    }
    const Path name = trim(line.substr(digest_length));
    (*checksums.digests)[name.stem()] = line.substr(0, digest_length);
  });
  return checksums;
}

void write_checksums(const Path& file, const std::vector<std::pair<std::string, Digest>>& digests) {
  std::string text;
  for (const auto& [name, digest] : digests) text += fmt::format("{}  {}.in\n", digest, name);
  make_folder(file.parent_path());
  replace_file(file, text);
}

}  // namespace arbitro::formats
