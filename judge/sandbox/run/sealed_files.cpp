#include "sandbox/run/sealed_files.hpp"

#include <elf.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/wire.hpp"

namespace arbitro::sandbox {

Descriptor sealed_copy(int file) {
  Descriptor copy = memory_file();
  if (file >= 0) copy_contents(file, copy.get(), "copy a file for the sandbox");
  checked(fcntl(copy.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK),
          "seal a file");
  checked(lseek(copy.get(), 0, SEEK_SET), "rewind a file");
  return copy;
}

std::shared_ptr<const Descriptor> ProgramImages::image_of(int file) {
  constexpr std::size_t max_images = 8;
  constexpr Bytes max_image_size = 16 * mebibyte;
  struct stat status{};
  checked(fstat(file, &status), "inspect a program");
  if (status.st_size > max_image_size) return nullptr;
  const std::string identity =
      wire::encode(status.st_dev, status.st_ino, status.st_size, status.st_ctim);
  const std::scoped_lock lock(mutex_);
  if (const auto known = std::ranges::find(recent_, identity, &Image::identity);
      known != recent_.end()) {
    recent_.splice(recent_.begin(), recent_, known);
    return known->copy;
  }
  std::shared_ptr<const Descriptor> copy;
  if (read_start(file, SELFMAG) == ELFMAG) {
    const Descriptor sealed = sealed_copy(file);
    // If the host sets vm.memfd_noexec, a memory file lacks execute permission and is of no use.
    if (struct stat mode{}; fstat(sealed.get(), &mode) == 0 && (mode.st_mode & S_IXOTH) != 0) {
      checked(fchmod(sealed.get(), 0555), "set the mode of a program");
      copy =
          std::make_shared<const Descriptor>(open_file(path_of_descriptor(sealed.get()), O_RDONLY));
    }
  }
  // Keep the original open, so that another file cannot reuse its inode number and match this
  // entry.
  recent_.push_front({identity, duplicate_of(file), copy});
  if (recent_.size() > max_images) recent_.pop_back();
  return copy;
}

}  // namespace arbitro::sandbox
