#include "sandbox/helper/process_tree.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "base/os/descriptor.hpp"

namespace arbitro::sandbox {
namespace {

/// Returns the text of `folder`/stat from the third field (the state) onwards. It searches for the
/// last ") ", because the second field, the process name, may contain any character.
std::string fields_after_name(const std::string& folder) {
  const std::string text = try_read(folder + "/stat").value_or("");
  const std::size_t end_of_name = text.rfind(") ");
  return end_of_name == std::string::npos ? "" : text.substr(end_of_name + 2);
}

std::vector<long> numbers_in(const char* text) {
  std::vector<long> numbers;
  for (char* end = nullptr;; text = end) {
    const long number = std::strtol(text, &end, 10);
    if (end == text) return numbers;
    numbers.push_back(number);
  }
}

}  // namespace

std::vector<Process> process_tree(pid_t root) {
  std::vector<Process> tree{{root}};
  for (std::size_t i = 0; i < tree.size(); ++i) {
    tree[i].folder = "/proc/" + std::to_string(tree[i].id);
    const std::string tasks = tree[i].folder + "/task/";
    for (const std::string& name : list_folder(try_open(tasks, O_PATH).get())) {
      tree[i].threads.push_back(tasks + name);
      const std::string children = try_read(tasks + name + "/children").value_or("");
      for (const long child : numbers_in(children.c_str())) {
        tree.push_back({static_cast<pid_t>(child)});
      }
    }
  }
  return tree;
}

Duration cpu_time_of(const Process& process) {
  constexpr std::size_t first_time = 10;  // utime, stime, cutime and cstime are fields 14 to 17.
  const std::string fields = fields_after_name(process.folder);
  const std::vector<long> numbers = numbers_in(fields.empty() ? "" : &fields[1]);
  long ticks = 0;
  for (std::size_t i = first_time; i < std::min(numbers.size(), first_time + 4); ++i) {
    ticks += numbers[i];
  }
  return Duration(ticks * 1'000'000 / sysconf(_SC_CLK_TCK));
}

bool has_thread_in(const Process& process, std::string_view states) {
  return std::ranges::any_of(process.threads, [&](const std::string& thread) {
    return fields_after_name(thread).find_first_of(states) == 0;
  });
}

SchedulerTimes longest_thread_times(pid_t root) {
  SchedulerTimes longest;
  for (const Process& process : process_tree(root)) {
    for (const std::string& thread : process.threads) {
      std::vector<long> nanoseconds =
          numbers_in(try_read(thread + "/schedstat").value_or("").c_str());
      nanoseconds.resize(2);
      longest.running = std::max(longest.running, Duration(nanoseconds[0] / 1000));
      longest.waiting = std::max(longest.waiting, Duration(nanoseconds[1] / 1000));
    }
  }
  return longest;
}

std::int64_t number_after(const std::string& table, std::string_view key) {
  for (std::size_t at = 0; (at = table.find(key, at)) != std::string::npos; ++at) {
    if (at == 0 || table[at - 1] == '\n') return std::strtoll(&table[at + key.size()], nullptr, 10);
  }
  return 0;
}

}  // namespace arbitro::sandbox
