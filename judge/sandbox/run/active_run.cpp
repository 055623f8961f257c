#include "sandbox/run/active_run.hpp"

#include <fnmatch.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <tuple>

#include "base/errors.hpp"
#include "base/os/work_folder.hpp"
#include "base/wire.hpp"
#include "sandbox/run/sealed_files.hpp"

namespace arbitro::sandbox {
namespace {

/// Returns the size of `file` rounded up to whole pages, as a tmpfs stores it, or 0 for -1.
Bytes size_in_tmpfs(int file) {
  const Bytes page = sysconf(_SC_PAGESIZE);
  return file < 0 ? 0 : (size_of(file) + page - 1) / page * page;
}

/// Gives a new file the owner of `folder`, who is the program's user, so that the program may
/// change the file's mode. The mode starts as 0777.
void give_to_program(int folder, const std::string& path) {
  struct stat status{};
  checked(fstat(folder, &status), "inspect the work folder");
  checked(fchmodat(folder, path.c_str(), 0777, 0), "set the mode of " + path);
  // If this fails, the program can still read and write the file.
  std::ignore = fchownat(folder, path.c_str(), status.st_uid, -1, AT_SYMLINK_NOFOLLOW);
}

/// Copies `source` to `path` in `folder`, creating parent folders. A path that ends in "/" creates
/// only folders.
void copy_into(int folder, const std::string& path, int source) {
  for (std::size_t end = 0; (end = path.find('/', end + 1)) != std::string::npos;) {
    const std::string parent = path.substr(0, end);
    if (mkdirat(folder, parent.c_str(), 0777) == 0) give_to_program(folder, parent);
  }
  if (path.ends_with('/')) return;
  const Descriptor file = open_file(path, O_WRONLY | O_CREAT | O_EXCL, folder);
  give_to_program(folder, path);
  copy_contents(source, file.get(), "copy " + path + " into the sandbox");
}

}  // namespace

ActiveRun::ActiveRun(HelperPool& helpers, const RunRequest& request, const View& view,
                     const Pipes* pipes)
    : request_(request), lease_(helpers.lease()) {
  Job job{.command = request.command,
          .environment = request.environment,
          .limits = request.limits,
          .view = view,
          .input_bytes = size_in_tmpfs(request.standard_input),
          .may_fork = request.trusted || helpers.tier().accounting != Accounting::polling,
          .piped = pipes != nullptr,
          .subfolder = request.subfolder};
  for (const auto& [path, file] : request.inputs) job.input_bytes += size_in_tmpfs(file);

  std::vector<int> descriptors;
  Descriptor input;
  Descriptor nowhere;
  if (pipes != nullptr) {
    descriptors = {pipes->reader, pipes->writer};
  } else {
    input = sealed_copy(request.standard_input);
    if (request.standard_output < 0) nowhere = open_file("/dev/null", O_WRONLY);
    descriptors = {input.get(), nowhere ? nowhere.get() : request.standard_output};
  }
  const auto program = request.command.empty() || !request.command[0].starts_with("./")
                           ? request.inputs.end()
                           : request.inputs.find(request.command[0].substr(2));
  const auto image =
      program == request.inputs.end() ? nullptr : helpers.images().image_of(program->second);
  if (image) descriptors.push_back(image->get());
  job.has_shared_image = image != nullptr;
  if (const ForkServerFiles* files = !image && suits_fork_server(request, helpers.tier())
                                         ? helpers.fork_server_files()
                                         : nullptr) {
    job.may_use_fork_server = true;
    // A submission never waits, so that its time does not depend on what ran before it.
    job.waits_for_repeats = request.trusted;
    descriptors.insert(descriptors.end(), {files->hook_folder.get(), files->library.get()});
  }

  lease_->channel().send(Tag::job, wire::encode(job), descriptors);
  Packet ready = lease_->channel().expect(Tag::ready);
  init_ = wire::decode<pid_t>(ready.body);
  work_folder_ = std::move(ready.descriptors.at(0));
  if (!request.subfolder.empty()) {
    copy_into(work_folder_.get(), request.subfolder + "/", -1);
    work_folder_ = open_file(request.subfolder, O_RDONLY | O_DIRECTORY, work_folder_.get());
  }
  std::map<std::string, std::string> links = request.links;
  if (image) links[program->first] = "/proc/self/exe";
  for (const auto& [path, target] : links) {
    checked(symlinkat(target.c_str(), work_folder_.get(), path.c_str()), "make the link " + path);
  }
  for (const auto& [path, file] : request.inputs) {
    if (!links.contains(path)) copy_into(work_folder_.get(), path, file);
  }
}

Descriptor ActiveRun::make_fifo(const std::string& name) const {
  checked(mkfifoat(work_folder_.get(), name.c_str(), 0666), "make the FIFO " + name);
  checked(fchmodat(work_folder_.get(), name.c_str(), 0666, 0), "set the mode of " + name);
  return open_file(name, O_PATH | O_NOFOLLOW, work_folder_.get());
}

void ActiveRun::start(const DialoguePeers& peers) const {
  lease_->channel().send(Tag::go, wire::encode(peers));
}

Outcome ActiveRun::await() {
  auto outcome = wire::decode<Outcome>(lease_->channel().expect(Tag::outcome).body);
  lease_->mark_reusable();
  return outcome;
}

std::map<std::string, Descriptor> ActiveRun::collect() const {
  std::map<std::string, Descriptor> outputs;
  if (request_.outputs.empty() || released_) return outputs;
  for (const FolderEntry& entry : scan_folder(work_folder_.get()).entries) {
    const auto matches = [&](const std::string& pattern) {
      return pattern == entry.path || fnmatch(pattern.c_str(), entry.path.c_str(), 0) == 0;
    };
    if (std::ranges::none_of(request_.outputs, matches)) continue;
    Descriptor& file = outputs[entry.path];
    if (!entry.regular) continue;
    // The program may have removed the file's read permission.
    fchmodat(work_folder_.get(), entry.path.c_str(), S_IRUSR, 0);
    file = open_file(entry.path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK, work_folder_.get());
  }
  return outputs;
}

void ActiveRun::release() {
  if (!released_.exchange(true)) lease_->channel().send(Tag::release);
}

}  // namespace arbitro::sandbox
