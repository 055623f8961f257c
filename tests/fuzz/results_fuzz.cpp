// The input is the file from which `arbitro batch --resume` goes on.

#include "base/errors.hpp"
#include "base/os/work_folder.hpp"
#include "base/text/text.hpp"
#include "batch/result_file.hpp"
#include "target.hpp"

namespace fuzz {

void try_input(std::string_view input) {
  static const arbitro::TemporaryFolder temporary(std::filesystem::temp_directory_path() / "fuzz");
  static const arbitro::Path folder(temporary.path());
  static const arbitro::engine::Store store(folder / "cache", arbitro::gibibyte);
  const arbitro::Path file = folder / "results";
  const auto contents = [&] { return arbitro::read_file(file, arbitro::mebibyte); };
  const auto resume = [&] {
    return arbitro::batch::ResultFile(file, true, store).unclaimed_count();
  };

  arbitro::write_all(arbitro::open_file(file, O_WRONLY | O_CREAT | O_TRUNC).get(), input, "write");
  std::size_t count = 0;
  try {
    count = resume();
  } catch (const arbitro::UsageError&) {
    require(contents() == input, "a file that is refused is not changed");
    return;
  }
  const std::string kept = contents();
  require(kept.empty() || kept.ends_with('\n'), "the next result starts a line");
  for (const std::string& line : arbitro::split(kept, '\n'))
    require(arbitro::contains(input, line), "a line is kept as it was written");
  require(resume() == count && contents() == kept, "resuming again changes nothing");
}

}  // namespace fuzz
