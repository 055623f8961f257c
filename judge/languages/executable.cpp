#include "languages/executable.hpp"

#include <elf.h>
#include <sys/sysinfo.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "base/os/parallel.hpp"
#include "base/text/text.hpp"
#include "sandbox/run/protocol.hpp"

namespace arbitro::languages {
namespace {

bool contains_any_message(std::string_view errors, const std::vector<std::string>& signs) {
  return std::ranges::any_of(signs,
                             [&](const std::string& sign) { return contains(errors, sign); });
}

/// Returns whether an ELF file has a segment, such as its static arrays, larger than the host's RAM
/// plus swap. The kernel kills such a program with SIGSEGV while loading it.
bool statics_exceed_host_memory(const engine::File& file) {
  const std::string start = file.read(4 * kibibyte);
  Elf64_Ehdr header{};
  struct sysinfo host{};
  if (start.size() < sizeof header || !start.starts_with(ELFMAG) || sysinfo(&host) < 0)
    return false;
  std::memcpy(&header, start.data(), sizeof header);
  for (std::size_t i = 0; i < header.e_phnum && header.e_phoff < start.size(); ++i) {
    Elf64_Phdr segment{};
    const std::size_t offset = header.e_phoff + i * sizeof segment;
    if (offset + sizeof segment > start.size()) break;
    std::memcpy(&segment, &start[offset], sizeof segment);
    if (segment.p_memsz / host.mem_unit > host.totalram + host.totalswap) return true;
  }
  return false;
}

}  // namespace

engine::Action Executable::action_for(const std::vector<std::string>& command,
                                      const sandbox::RunLimits& limits) const {
  const auto number = [](Bytes value) { return std::vector{std::to_string(value)}; };
  // 1 GiB is the maximum stack size that the JVM accepts.
  const Bytes stack = std::min(limits.memory, gibibyte);
  Placeholders values = toolchain->programs;
  values.insert(names.begin(), names.end());
  values.insert({{"heap_mib", number((limits.memory + language->memory_allowance / 4) / mebibyte)},
                 {"garbage_mib", number(std::max<Bytes>(limits.memory / 16 / mebibyte, 1))},
                 {"stack_kib", number(stack / kibibyte)},
                 {"stack_bytes", number(stack)},
                 {"packages", {join(toolchain->packages, ":")}},
                 {"processors", number(threads ? static_cast<Bytes>(processor_count()) : 1)}});
  std::map<std::string, std::string> variables = language->environment;
  variables.insert({{"PATH", toolchain->search_path}, {"LANG", "C.UTF-8"}});
  std::vector<std::string> environment;
  environment.reserve(variables.size());
  for (const auto& [variable, value] : variables) environment.push_back((variable + "=") += value);
  return {.label = name,
          .command = expand(command, values),
          .environment = expand(environment, values),
          .toolchain = toolchain->identity,
          .visible = toolchain->visible,
          .inputs = files,
          .limits = limits,
          .is_cpython = !command.empty() && command[0] == "{python3}"};
}

engine::Action Executable::invoke(const sandbox::RunLimits& limits,
                                  const std::vector<std::string>& arguments) const {
  engine::Action action = action_for(language->run, limits);
  action.command.insert(action.command.end(), arguments.begin(), arguments.end());
  action.limits.memory += language->memory_allowance;
  return action;
}

std::string Executable::with_own_name(std::string_view messages) const {
  std::string result;
  for (std::size_t at = 0; !name_in_sandbox.empty() &&
                           (at = messages.find(name_in_sandbox)) != std::string_view::npos;) {
    std::string_view before = messages.substr(0, at);
    messages.remove_prefix(at + name_in_sandbox.size());
    const bool is_whole = (before.empty() || !is_word_byte(before.back())) &&
                          (messages.empty() || !is_word_byte(messages.front()));
    // An interpreter prints the whole path. Drop the work folder, but not a library's folder.
    // A path in quotes may contain spaces.
    const bool is_quoted = messages.starts_with('"');
    const std::size_t start = before.find_last_of(is_quoted ? "\"\n" : "\"' (\n") + 1;
    const std::string_view folder = before.substr(start);
    const bool is_work_folder = folder == "/box/" || contains(folder, sandbox::run_name_prefix);
    if (is_work_folder) before = before.substr(0, start);
    const bool is_own = is_whole && (is_work_folder || !folder.starts_with('/'));
    result.append(before).append(is_own ? name : name_in_sandbox);
  }
  return result.append(messages);
}

bool Executable::was_refused_memory(const sandbox::Outcome& outcome) const {
  if (outcome.ending == sandbox::Ending::signalled && outcome.code == SIGSEGV &&
      std::ranges::any_of(
          files, [](const auto& file) { return statics_exceed_host_memory(file.second); })) {
    return true;
  }
  return !outcome.succeeded() && contains_any_message(outcome.errors, language->out_of_memory);
}

bool Executable::crashed(const sandbox::Outcome& outcome) const {
  // Match the messages only at the start of a line, because a checker's message may quote the
  // contestant's output.
  std::vector<std::string> signs = expand(language->crashed, names);
  for (std::string& sign : signs) sign.insert(0, "\n");
  return contains_any_message("\n" + outcome.errors, signs);
}

}  // namespace arbitro::languages
