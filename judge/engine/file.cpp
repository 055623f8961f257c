#include "engine/file.hpp"

#include "engine/seal.hpp"

namespace arbitro::engine {

std::shared_ptr<const Descriptor> File::open() const {
  if (contents_) return contents_;
  Descriptor file = try_open(path_.empty() ? "/dev/null" : path_, O_RDONLY);
  if (!file && errno == ENOENT)
    throw DamagedCache("the cached file " + path_ + " was deleted while it was in use");
  if (!file) throw_system_fault("open " + path_);
  require_intact(file);
  return std::make_shared<const Descriptor>(std::move(file));
}

void File::require_intact(const Descriptor& opened) const {
  if (digest_.empty()) return;
  struct stat status{};
  checked(fstat(opened.get(), &status), "inspect a cached file");
  if (status.st_size != size_ ||
      (!is_sealed(status, digest_) && !verify_and_seal(opened.get(), digest_))) {
    throw DamagedCache("the cached file " + path_ + " was damaged while it was in use");
  }
}

}  // namespace arbitro::engine
