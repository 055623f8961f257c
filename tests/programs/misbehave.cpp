// The sandbox's tests run this program as `misbehave DEED [ARGUMENT]`. Every deed limits itself,
// and touches only what the test names. A deed that attempts something prints what succeeded.

#include <arpa/inet.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <functional>
#include <map>
#include <string>
#include <thread>
#include <vector>

namespace {

using Deeds = std::map<std::string, std::function<void()>>;

constexpr std::size_t mebibyte = 1U << 20U;

void managed(bool success, const char* what) {
  if (success) std::printf("%s\n", what);
}

/// Waits for SIGUSR1, for a minute at most. The test may send it as soon as it sees `text`.
void print_and_await_signal(const char* text) {
  sigset_t wanted{};
  sigaddset(&wanted, SIGUSR1);
  sigprocmask(SIG_BLOCK, &wanted, nullptr);
  std::puts(text);
  std::fflush(stdout);
  const timespec patience{60, 0};
  if (sigtimedwait(&wanted, nullptr, &patience) < 0) std::exit(7);
}

void spin(long milliseconds) {
  timespec used{};
  while (used.tv_sec * 1000 + used.tv_nsec / 1'000'000 < milliseconds) {
    for (int i = 0; i < 10'000; ++i) asm volatile("");
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  }
}

volatile char* reserve(std::size_t size, int sharing = MAP_PRIVATE) {
  void* block =
      mmap(nullptr, size, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (block == MAP_FAILED) std::exit(9);
  return static_cast<char*>(block);
}

void touch(volatile char* block, std::size_t size) {
  for (std::size_t i = 0; i < size; i += 4096) block[i] = 1;
}

[[gnu::noinline]] void recurse(std::size_t kibibytes) {
  std::array<volatile char, 1000> frame{};
  if (kibibytes > 0) recurse(kibibytes - 1);
  frame[0] = frame[1];
}

void write_to(int file, std::size_t size) {
  const std::string block(65536, 'x');
  for (std::size_t done = 0; done < size; done += block.size()) {
    if (write(file, block.data(), std::min(block.size(), size - done)) < 0) return;
  }
}

void count_bytes(int file) {
  std::string block(65536, '\0');
  long total = 0;
  for (ssize_t count = 0; (count = read(file, block.data(), block.size())) > 0;) total += count;
  std::printf("%ld\n", total);
}

int create(const std::string& name) { return open(name.c_str(), O_WRONLY | O_CREAT, 0666); }

void in_children(int count, const std::function<void()>& work) {
  for (int i = 0; i < count; ++i) {
    const pid_t child = fork();
    if (child < 0) std::exit(8);
    if (child > 0) continue;
    work();
    _exit(0);
  }
}

void in_threads(int count, const std::function<void()>& work) {
  std::vector<std::jthread> threads;
  threads.reserve(count);
  for (int i = 0; i < count; ++i) threads.emplace_back(work);
}

Deeds deeds_of_time(long number) {
  return {{"exit", [=] { std::exit(static_cast<int>(number)); }},
          {"abort", [] { std::abort(); }},
          {"spin", [=] { spin(number); }},
          {"spin-then-sleep",
           [=] {
             spin(number);
             usleep(200'000);
           }},
          {"spin-in-threads", [=] { in_threads(4, [=] { spin(number); }); }},
          {"spin-in-orphans",
           [=] {
             std::signal(SIGCHLD, SIG_IGN);
             in_children(4, [=] { spin(number); });
             wait(nullptr);
           }},
          {"sleep", [=] { usleep(static_cast<useconds_t>(number) * 1000); }},
          {"fork-many", [] { in_children(2000, [] { sleep(20); }); }},
          {"thread-many", [] { in_threads(2000, [] { sleep(20); }); }},
          {"daemon", [] {
             in_children(1, [] {
               setsid();
               in_children(1, [] { sleep(60); });
             });
             wait(nullptr);
           }}};
}

Deeds deeds_of_memory(std::size_t size) {
  static std::array<volatile char, 512 * mebibyte> statics;
  return {{"touch", [=] { touch(reserve(size), size); }},
          {"touch-static", [=] { touch(statics.data(), size); }},
          {"touch-shared", [=] { touch(reserve(size, MAP_SHARED), size); }},
          {"touch-in-children",
           [=] {
             in_children(4, [=] {
               touch(reserve(size), size);
               sleep(10);
             });
             wait(nullptr);
           }},
          {"reserve", [=] { touch(reserve(size), mebibyte); }},
          {"recurse", [=] { recurse(size / 1024); }},
          {"recurse-in-thread", [=] { in_threads(1, [=] { recurse(size / 1024); }); }}};
}

Deeds deeds_of_files(const std::string& name, std::size_t number) {
  return {{"print", [=] { write_to(STDOUT_FILENO, number); }},
          {"print-errors", [=] { write_to(STDERR_FILENO, number); }},
          {"write-file", [=] { write_to(create("out"), number); }},
          {"write-file-regardless",
           [=] {
             std::signal(SIGXFSZ, SIG_IGN);
             write_to(create("out"), number);
           }},
          {"write-files",
           [=] {
             for (int i = 0; i < 64; ++i) write_to(create(std::to_string(i)), number);
           }},
          {"write-nameless-files",
           [=] {
             for (int i = 0; i < 64; ++i) {
               const int file = create("gone");
               unlink("gone");
               write_to(file, number);
             }
             sleep(10);
           }},
          {"map-nameless-files",
           [=] {
             for (int i = 0; i < 64; ++i) {
               const int file = open("gone", O_RDWR | O_CREAT, 0666);
               unlink("gone");
               write_to(file, number);
               managed(mmap(nullptr, 1, PROT_READ, MAP_SHARED, file, 0) != MAP_FAILED, "mapped");
               close(file);
             }
             sleep(10);
           }},
          {"make-files",
           [=] {
             for (std::size_t i = 0; i < number; ++i) close(create(std::to_string(i)));
           }},
          {"nest-folders",
           [=] {
             for (std::size_t i = 0; i < number && mkdir("d", 0300) == 0 && chdir("d") == 0;) ++i;
           }},
          {"count-stdin", [] { count_bytes(STDIN_FILENO); }},
          {"count-file", [=] { count_bytes(open(name.c_str(), O_RDWR)); }},
          {"map-stdin",
           [=] {
             managed(
                 mmap(nullptr, number, PROT_READ, MAP_PRIVATE | MAP_POPULATE, 0, 0) != MAP_FAILED,
                 "mapped");
           }},
          {"leave-link", [=] { managed(symlink(name.c_str(), "out") == 0, "linked"); }},
          {"leave-fifo", [] { managed(mkfifo("out", 0666) == 0, "made"); }},
          {"leave-device", [] { managed(mknod("out", S_IFCHR | 0666, 0x105) == 0, "made"); }},
          {"leave-locked", [] { write_to(open("out", O_WRONLY | O_CREAT, 0), 5); }}};
}

template <typename Address>
bool can_connect(int family, const Address& address) {
  return connect(socket(family, SOCK_STREAM, 0), reinterpret_cast<const sockaddr*>(&address),
                 sizeof address) == 0;
}

Deeds deeds_of_reach(const std::string& name, long number) {
  const auto process = static_cast<pid_t>(number);
  return {{"read", [=] { managed(open(name.c_str(), O_RDONLY) >= 0, "opened"); }},
          {"damage",
           [=] {
             chmod(name.c_str(), 0777);
             managed(truncate(name.c_str(), 0) == 0, "truncated");
             managed(open(name.c_str(), O_RDONLY | O_TRUNC) >= 0, "emptied");
             managed(write(open(name.c_str(), O_WRONLY), "!", 1) == 1, "wrote");
             managed(link(name.c_str(), "out") == 0, "linked");
             managed(unlink(name.c_str()) == 0, "removed");
           }},
          {"show-inheritance",
           [] {
             for (char** variable = environ; *variable != nullptr; ++variable) std::puts(*variable);
             for (int file = 3; file < 1024; ++file)
               managed(fcntl(file, F_GETFD) >= 0, "descriptor");
           }},
          {"show-status",
           [] {
             std::array<char, 4096> status{};
             managed(read(open("/proc/self/status", O_RDONLY), status.data(), 4095) > 0,
                     status.data());
           }},
          {"connect",
           [=] {
             const sockaddr_in address{
                 AF_INET, htons(static_cast<std::uint16_t>(number)), {htonl(INADDR_LOOPBACK)}};
             managed(can_connect(AF_INET, address), "connected");
           }},
          {"connect-local",
           [=] {
             sockaddr_un address{AF_UNIX};
             name.copy(address.sun_path, sizeof address.sun_path - 1);
             managed(can_connect(AF_UNIX, address), "connected");
           }},
          {"reach-process",
           [=] {
             rlimit limit{};
             managed(kill(process, 0) == 0, "signalled");
             managed(ptrace(PTRACE_SEIZE, process, nullptr, nullptr) == 0, "traced");
             managed(prlimit(process, RLIMIT_NOFILE, nullptr, &limit) == 0, "limited");
             managed(fcntl(STDOUT_FILENO, F_SETOWN, process) == 0, "owned");
             managed(open(("/proc/" + name + "/environ").c_str(), O_RDONLY) >= 0, "inspected");
           }},
          {"io-uring",
           [] {
             std::array<char, 128> parameters{};
             managed(syscall(SYS_io_uring_setup, 1, parameters.data()) >= 0, "set up");
           }},
          {"call-32-bit",
           [] {
#ifdef __x86_64__
             long call = 20;  // getpid
             asm volatile("int $0x80" : "+a"(call));
             managed(call > 0, "called");
#endif
           }},
          {"leave-traces",
           [=] {
             create("trace");
             create("/tmp/trace" + std::to_string(process));
             create("/dev/shm/trace" + std::to_string(process));
             managed(shmget(process, 4096, IPC_CREAT | 0666) >= 0, "shared");
             print_and_await_signal("left");
           }},
          {"find-traces", [=] {
             for (const std::string& path :
                  {std::string("trace"), "/tmp/trace" + name, "/dev/shm/trace" + name}) {
               managed(access(path.c_str(), F_OK) == 0, "file");
             }
             managed(shmget(process, 0, 0) >= 0, "memory");
           }}};
}

}  // namespace

int main(int count, char** arguments) {
  const std::string argument = count > 2 ? arguments[2] : "";
  const long number = std::strtol(argument.c_str(), nullptr, 10);
  Deeds deeds = deeds_of_time(number);
  deeds.merge(deeds_of_memory(number * mebibyte));
  deeds.merge(deeds_of_files(argument, number));
  deeds.merge(deeds_of_reach(argument, number));
  deeds.at(count > 1 ? arguments[1] : "")();
}
