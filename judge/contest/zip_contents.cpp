#include "contest/zip_contents.hpp"

#include "base/os/work_folder.hpp"
#include "base/text/text.hpp"

namespace arbitro::contest {

bool is_lone_zip(const std::vector<SubmittedFile>& files) {
  return files.size() == 1 &&
         (lower_case(files[0].name).ends_with(".zip") || files[0].bytes.starts_with("PK\3\4"));
}

std::optional<std::vector<SubmittedFile>> zip_contents(const std::string& bytes,
                                                       const ArchiveLimits& limits) {
  const TemporaryFolder folder(std::filesystem::temp_directory_path() / "arbitro-submitted");
  const Path zip = Path(folder.path()) / "submitted.zip";
  const Path place = Path(folder.path()) / "submitted";
  replace_file(zip, bytes);
  try {
    unpack_zip(zip, place, limits);
  } catch (const BadZip&) {
    return std::nullopt;
  }
  std::vector<SubmittedFile> contents;
  for (const Path& name : files_beneath(place, limits.entries)) {
    if (is_regular_file(symlink_status(place / name)))
      contents.push_back(SubmittedFile{name.filename(), read_file(place / name, limits.file)});
  }
  return contents;
}

}  // namespace arbitro::contest
