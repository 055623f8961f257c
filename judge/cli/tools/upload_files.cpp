#include "cli/tools/upload_files.hpp"

#include "base/digest.hpp"
#include "base/text/text.hpp"

namespace arbitro::cli {

std::vector<std::string> replace_upload_files(const Path& folder,
                                              const std::map<std::string, std::string>& files,
                                              const Path& roster) {
  const Path record = folder / ".uploads";
  const std::string earlier = try_read(record).value_or("");
  std::string digests;
  std::vector<std::string> remarks;
  for (const std::string name : {moodle_file, moodle_feedback_file, canvas_file}) {
    const Path path = folder / name;
    std::error_code missing;
    if (const auto file = files.find(name); file != files.end()) {
      replace_file(path, file->second);
      digests += digest_of(file->second) + "\n";
    } else if (is_regular_file(path, missing) && !equivalent(path, roster, missing)) {
      if (contains(earlier, digest_of_file(open_regular_file(path).get()))) {
        remove(path);
      } else {
        remarks.push_back(name + " is not from this run, and may not have these grades");
      }
    }
  }
  if (digests.empty()) {
    remove(record);
  } else {
    replace_file(record, digests);
  }
  return remarks;
}

}  // namespace arbitro::cli
