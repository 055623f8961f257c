// The other suites hold the sandbox's guarantees for programs from a fork server too. These tests
// hold that such a program means what it would mean alone.

#include <csignal>

#include <fmt/core.h>

#include "sandbox/run/fork_server_use.hpp"
#include "support/sandbox_fixture.hpp"

namespace arbitro::sandbox {
namespace {

using namespace test;

class Forked : public SandboxTest {
 protected:
  Result python(const std::string& source, bool may_fork = true) {
    const Descriptor text = open_file(files.write("source", source), O_RDONLY);
    const Descriptor input = open_file(files.write("input", "1 2\nrest \xc3\xa9\n"), O_RDONLY);
    const Descriptor printed = memory_file();
    RunRequest complete = request_for("");
    complete.inputs = request.inputs;
    complete.inputs[script] = text.get();
    complete.environment.emplace_back("LANG=C.UTF-8");
    complete.standard_input = input.get();
    complete.standard_output = printed.get();
    complete.outputs = {"out"};
    complete.is_cpython = may_fork;
    RunResult result = sandbox->run(complete);
    std::string all = read_start(printed.get(), mebibyte);
    if (result.outputs.contains("out")) all += read_start(result.outputs["out"].get(), mebibyte);
    return {std::move(result.outcome), all};
  }

  /// Expects the same result with and without a fork server, and returns what was printed.
  std::string expect_as_alone(const std::string& source) {
    const Result forked = python(source);
    const Result alone = python(source, false);
    EXPECT_EQ(std::tie(forked.ending, forked.code, forked.printed, forked.errors),
              std::tie(alone.ending, alone.code, alone.printed, alone.errors))
        << source;
    return forked.printed + forked.errors;
  }

  const std::string process_id = "import os; print(os.getpid())";
};

TEST_P(Forked, AProgramStartsAndEndsAsItWouldAlone) {
  ASSERT_EQ(python(process_id).printed, "3\n");
  ASSERT_EQ(python(process_id, false).printed, "2\n");
  for (const char* source : {
           "import sys; print(sys.argv, sys.path, sys.flags, sorted(sys.modules), __file__)",
           "import os; print(sorted(os.environ.items()), os.getcwd(), os.getppid(), os.getuid())",
           "import os; print(os.listdir('/proc/self/fd'), os.umask(0), flush=True); "
           "os.system('env')",
           "import resource as r; print([r.getrlimit(i) for i in range(10)])",
           "import sys; print(sorted(globals()), sys._getframe().f_back, hash('a'), {'b', 'c', "
           "'d'})",
           "import sys; print(input(), sys.stdin.read(), sys.stdin.seekable(), sys.stdin.tell())",
           "print(open(0).read(), open('/dev/stdin').read())",
           "def f(n):\n try: return f(n + 1)\n except RecursionError: return n\nprint(f(0))",
           "import heapq; heapq.heappop([])",
           "print(1 +",
           "import sys; sys.exit('a message')",
           "print('then'); exit(3)",
           "globals().clear(); print('then'); raise SystemExit(4)",
           "import os; print('lost'); os.close(1)",
           "import ctypes; ctypes.CDLL(None).printf(b'buffered by C')",
           "raise KeyboardInterrupt",
           "out = open('out', 'w'); out.write('never closed')",
           "import sys; sys.stdout = open('out', 'w'); print('redirected')",
           "import math; math.kept = open('out', 'w'); math.kept.write('in a module')",
           "from typing import List\nout = open('out', 'w'); out.write('held by a cache')\n"
           "class A:\n def f(self): pass\nList[A]",
           "import sys, io; old = sys.stdout; print('early'); sys.stdout = io.StringIO(); f = "
           "lambda: 0",
           "import collections as c; c.Counter.f = lambda: 1; out = open(1, 'w'); "
           "out.write('kept')",
           "import copyreg; copyreg.pickle(complex, lambda: 1); out = open(1, 'w'); "
           "out.write('kept')",
           "import gc; out = open(1, 'w'); out.write('frozen'); gc.freeze()",
           "import sys; sys.path.append('/usr/lib/a.zip'); sys.path.insert(0, '/dev/null')\n"
           "import decimal, fractions; print(decimal.Decimal(1) == fractions.Fraction(1))",
           "import atexit; atexit.register(print, 'at exit')",
           "class A:\n def __del__(self): print('deleted')\na = A(); a.cycle = a",
           "import threading, time; threading.Thread(target=lambda: "
           "print(time.sleep(.02))).start()",
           "import multiprocessing as m; print(m.Pool(2).map(abs, [-1, -2]))",
           "import collections; print(collections.abc.Mapping)",
           "import random, importlib; print(importlib.reload(random).Random(1).random())",
           "import importlib.util as u; print(u.find_spec('json').origin)",
           "open('heapq.py', 'w').write('print(\"own\")'); import heapq, math; print(math.pi)",
           "import sys; sys.modules['re'] = None; import string",
           "import sys, re; del sys.modules['re']; import re; print(re.split(' ', input()))",
           "import ctypes; print(ctypes.c_int(3))",
       }) {
    EXPECT_NE(expect_as_alone(source), "") << source;
  }
}

TEST_P(Forked, AnImportBringsWhatItWouldBringAlone) {
  for (const char* name : {"array", "bisect", "collections", "collections.abc", "copy", "decimal",
                           "fractions", "functools", "heapq", "json", "json.decoder", "random",
                           "re", "string", "typing", "statistics"}) {
    expect_as_alone(fmt::format(
        "import sys, {0}; print(sorted(sys.modules), dir({0}), {0}.__spec__.origin)", name));
  }
}

TEST_P(Forked, TheProgramsOwnModuleHidesAStandardOne) {
  const Descriptor own = open_file(files.write("bisect.py", "bisect = print('own')"), O_RDONLY);
  request.inputs["bisect.py"] = own.get();
  EXPECT_EQ(expect_as_alone("import random"), "own\n");
}

TEST_P(Forked, NothingPassesFromOneRunToTheNext) {
  std::set<std::string> seen;
  for (int run = 0; run < 6; ++run) {
    const Result result = python(
        "import math, random; assert math.pi > 3.1; math.pi = 3; print(random.getrandbits(64))");
    EXPECT_TRUE(result.succeeded()) << result.errors;
    EXPECT_TRUE(seen.insert(result.printed).second);
  }
}

TEST_P(Forked, AProgramsMemoryHoldsNothingOfAnEarlierRun) {
  // The pattern has brackets so that it does not find its own source.
  const std::string search = R"(
import ctypes, re
found = 0
for line in open('/proc/self/maps').readlines():
    if line.split()[1] == 'rw-p':
        start, end = (int(part, 16) for part in line.split()[0].split('-'))
        found += bool(re.search(b'secret-[c]anary', ctypes.string_at(start, end - start)))
print(found > 0)
)";
  EXPECT_EQ(python("word = 'secret-canary'" + search).printed, "True\n");
  for (int run = 0; run < 4; ++run) {
    python("import sys; print('secret-canary'); sys.exit('secret-canary')");
    EXPECT_EQ(python(search).printed, "False\n");
  }
}

TEST_P(Forked, AServerThatHasDiedIsReplacedAndNoneOutlivesTheSandbox) {
  python("");
  ASSERT_THAT(processes_with(script), testing::Not(testing::IsEmpty()));
  for (const pid_t server : processes_with(script)) kill(server, SIGKILL);
  ASSERT_TRUE(eventually([&] { return processes_with(script).empty(); }));
  for (int run = 0; run < 3; ++run) EXPECT_EQ(python(process_id).printed, "3\n");
  sandbox.reset();
  EXPECT_THAT(processes_with(script), testing::IsEmpty());
}

TEST_P(Forked, AnInterpreterThatPrintsAtStartUpIsExecutedInstead) {
  request.environment = {"PYTHONWARNINGS=nonsense"};
  EXPECT_THAT(expect_as_alone(process_id), testing::HasSubstr("Invalid -W option"));
}

INSTANTIATE_TEST_SUITE_P(
    , Forked,
    testing::Values(TestedTier{{Isolation::namespaces, Accounting::cgroup_v2}, true},
                    TestedTier{{Isolation::namespaces, Accounting::cgroup_v1}, true}),
    tier_name);

TEST(ForkServerUse, IsRefusedToOptionsThatCouldRunCodeBeforeTheFork) {
  const auto suits = [](std::vector<std::string> command, Accounting accounting) {
    return suits_fork_server({.command = std::move(command),
                              .environment = {"PYTHONHASHSEED=0", "PYTHONPATH="},
                              .is_cpython = true},
                             {Isolation::namespaces, accounting});
  };
  EXPECT_TRUE(suits({"python3", "-B", "-s", "main.py"}, Accounting::cgroup_v2));
  EXPECT_FALSE(suits({"python3", "-B", "-s", "main.py"}, Accounting::polling));
  EXPECT_FALSE(suits({"python3", "-B", "-I", "main.py"}, Accounting::cgroup_v2));
  EXPECT_FALSE(suits({"python3", "-B", "-s", "-Icpass"}, Accounting::cgroup_v2));
  EXPECT_FALSE(suits({"python3", "-B", "-s", "-c", "pass"}, Accounting::cgroup_v2));
}

}  // namespace
}  // namespace arbitro::sandbox
