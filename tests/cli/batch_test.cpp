#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view sum_in_one_line = "print(sum(map(int, input().split())))";
constexpr std::string_view on_package = R"("problem": "sum")";
constexpr std::string_view on_one_test = R"("tests": [{"input": "1 2", "output": "3"}])";

std::string json_string(std::string_view text) {
  return '"' +
         replace_all(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") + '"';
}

std::string job_line(std::string_view id, std::string_view rest = on_one_test,
                     std::string_view source = sum_in_one_line,
                     std::string_view filename = "a.py") {
  return fmt::format("{{\"id\": {}, \"filename\": {}, \"source\": {}, {}}}\n", json_string(id),
                     json_string(filename), json_string(source), rest);
}

/// Returns each line of the results by its id.
std::map<std::string, Finished> results_by_id(const std::string& lines) {
  std::map<std::string, Finished> results;
  for (const std::string& line : split(lines, '\n')) {
    const Finished result{.out = line};
    results[result.at("/id")] = result;
  }
  return results;
}

std::size_t occurrences_in(const std::string& text, const std::string& part) {
  return (text.size() - replace_all(text, part, "").size()) / part.size();
}

class Batch : public Workspace {
 protected:
  Finished batch(const std::string& jobs, std::vector<std::string> options = {}) const {
    options.insert(options.begin(), "batch");
    Launch how = launch(std::move(options));
    how.input = jobs;
    return Running(how).wait();
  }

  Finished resume(const std::string& jobs) const {
    return batch(jobs, {"--out", "results", "--resume", "--json"});
  }

  /// Returns the writing end of the named pipe `jobs`.
  Descriptor make_job_pipe() const {
    checked(mkfifo((files / "jobs").c_str(), 0600), "make a named pipe");
    return open_file(files / "jobs", O_RDWR);
  }

  bool gets_results(std::size_t count) const {
    return eventually(
        [&] { return occurrences_in(try_read(files / "results").value_or(""), "\n") == count; });
  }

  Bytes cache_size() const { return std::stoll(arbitro({"cache", "--json"}).at("/bytes")); }
};

TEST_F(Batch, GivesTheReportOfGradeOnAPackage) {
  write_sum_problem();
  const Finished graded = grade("a.py", "print(3)");
  const Finished finished = batch(job_line("one", on_package, "print(3)"));
  ASSERT_EQ(finished.status, 0) << finished;
  for (const std::string key : {"/format", "/problem", "/revision", "/submission", "/language",
                                "/verdict", "/score", "/subtasks", "/compile", "/tests/1/message"})
    EXPECT_EQ(finished.at("/report" + key), graded.at(key)) << key;
  EXPECT_EQ(finished.column("/report/tests", "verdict"), "AC WA");
}

TEST_F(Batch, RunsEveryInlineTestUnlessTheScoringAllowsSkipping) {
  const std::string tests = R"("limits": {"time_ms": 300, "output": "1 KiB"}, "tests": [
    {"input": "1", "output": "2"}, {"input": "1/0", "output": ""}, {"input": "2", "output": "2"},
    {"input": "'x' * 9999", "output": ""}, {"input": "sum(range(10**15)) + 1", "output": ""}])";
  const std::string rest = replace_all(tests, "\n", "");
  const std::string source = "print(eval(input()))";
  const std::string lazy = job_line("min", rest + R"(, "scoring": "min")", source);
  auto results = results_by_id(batch(job_line("sum", rest, source) + lazy).out);
  EXPECT_EQ(results["sum"].column("/report/tests", "verdict"), "WA RTE AC OLE TLE");
  EXPECT_EQ(results["sum"].at("/report/score"), "20");
  EXPECT_THAT(results["sum"].at("/report/tests/1/stderr"), HasSubstr("ZeroDivisionError"));
  EXPECT_EQ(results["min"].column("/report/tests", "verdict"), "WA SKIP SKIP SKIP SKIP");
  EXPECT_EQ(batch(lazy, {"--all-tests"}).at("/report/tests/2/verdict"), "AC");
}

TEST_F(Batch, TakesEveryKindOfChecker) {
  const std::string has_dot = "import sys\nsys.exit('.' not in open(sys.argv[2]).read())\n";
  files.write("has_dot.py", has_dot);
  const std::map<std::string, std::string> verdicts{
      {R"("tokens")", "AC AC AC WA WA"},
      {R"("lines")", "AC AC WA WA WA"},
      {R"("exact")", "AC WA WA WA WA"},
      {R"({"floats": 0.01})", "AC AC AC AC WA"},
      {R"("has_dot.py")", "WA WA WA AC AC"},
      {R"({"filename": "c.py", "source": )" + json_string(has_dot) + "}", "WA WA WA AC AC"}};
  std::vector<std::string> tests;
  for (const char* printed : {"1 2\n", "1 2 \n", "1\n2\n", "1.001 2\n", "1.5 2\n"})
    tests.emplace_back(fmt::format(R"({{"input": {}, "output": "1 2\n"}})", json_string(printed)));
  std::string jobs;
  for (const auto& [checker, expected] : verdicts) {
    jobs += job_line(checker,
                     fmt::format(R"("checker": {}, "tests": [{}])", checker, join(tests, ", ")),
                     "print(open(0).read(), end='')");
  }
  auto results = results_by_id(batch(jobs).out);
  for (const auto& [checker, expected] : verdicts)
    EXPECT_EQ(results[checker].column("/report/tests", "verdict"), expected) << checker;
}

TEST_F(Batch, TakesALanguageAndFurtherFiles) {
  const Finished finished = batch(job_line(
      "one", std::string(on_one_test) + R"(, "language": "py", "files": {"three.py": "n = 3"})",
      "import three\nprint(three.n)", "answer"));
  EXPECT_EQ(finished.at("/report/verdict"), "AC") << finished;
}

TEST_F(Batch, NamesTheMistakeInEachBadLineAndGoesOn) {
  files.write("broken/problem.yaml", "format: 1\nlimts: 1\n");
  const std::string tests = std::string(on_one_test) + ", ";
  const std::vector<std::pair<std::string, std::string>> bad{
      {"{\"id\": \"x\", \"source\n", "not valid JSON"},
      {"[1]\n", "must be a JSON object"},
      {std::string(100'000, '[') + "\n", "nested"},
      {"{\"filename\": \"a.py\"}\n", "needs an 'id'"},
      {job_line("x", tests + R"("id": 2)"), "given twice"},
      {job_line("x", tests + R"("limit": {})"), "did you mean 'limits'"},
      {job_line("x", tests + R"("limits": {"stack": 1})"), "unknown key 'stack'"},
      {job_line("x", tests + R"("limits": {"time_ms": 0})"), "from 1 ms"},
      {job_line("x", tests + R"("limits": {"time_ms": 5, "time": 1})"), "both"},
      {job_line("x", tests + R"("limits": {"memory_kib": 256})"), "1 MiB"},
      {job_line("x", tests + R"("checker": "diff")"), "unknown checker"},
      {job_line("x", tests + R"("checker": "missing.py")"), "cannot read missing.py"},
      {job_line("x", tests + R"("language": "klingon")"), "unknown language 'klingon'"},
      {job_line("x", tests + R"("files": {"../b.py": ""})"), "cannot be the name of a file"},
      {job_line("x", tests + R"("problem": "sum")"), "either"},
      {job_line("x", R"("tests": [])"), "list of 1 to"},
      {job_line("x", R"("tests": [{"input": "1"}])"), "test 1 has no 'output'"},
      {job_line("x", R"("problem": "absent")"), "absent"},
      {job_line("x", R"("problem": "broken")"), "limts"},
      {job_line("x", on_one_test, sum_in_one_line, "a.txt"), "unknown language of 'a.txt'"},
      {job_line("x", on_one_test, std::string(2 * mebibyte, '#')), "over the limit of 1 MiB"},
      {job_line("huge", on_one_test, std::string(64 * mebibyte, '#')), "limit of 64 MiB"}};
  std::string jobs;
  for (const auto& [line, cause] : bad) jobs += line;
  const Finished finished = batch(jobs + job_line("ce", on_one_test, "(") + job_line("good"));
  EXPECT_EQ(finished.status, 1) << finished;
  EXPECT_EQ(occurrences_in(finished.out, "\n"), bad.size() + 2);
  EXPECT_EQ(occurrences_in(finished.out, R"("error":)"), bad.size());
  for (const std::string& line : split(finished.out, '\n')) {
    const Finished result{.out = line};
    if (result.at("/error") == "<absent>") continue;
    EXPECT_THAT(result.at("/error/message"),
                HasSubstr(bad.at(std::stoul(result.at("/error/line")) - 1).second));
  }
  auto results = results_by_id(finished.out);
  EXPECT_EQ(results["huge"].at("/error/code"), "usage");
  EXPECT_EQ(results["ce"].at("/report/verdict"), "CE");
  EXPECT_EQ(results["good"].at("/report/verdict"), "AC");
}

TEST_F(Batch, ReadsFilesFromWindows) {
  const std::string jobs = replace_all(job_line("a") + "\n" + job_line("b"), "\n", "\r\n");
  // In UTF-16, these two characters hold the bytes of a line feed between them.
  std::string utf16 = as_utf16(jobs);
  utf16.replace(utf16.find('a'), 2, std::string("\x15\x0A\x00\x01", 4));
  for (const std::string& saved : {"\xEF\xBB\xBF" + jobs, std::string(trim(jobs)), utf16}) {
    const Finished finished = batch(saved);
    EXPECT_EQ(finished.status, 0) << finished;
    EXPECT_EQ(results_by_id(finished.out).size(), 2);
  }
}

TEST_F(Batch, CompilesEachSourceOnce) {
  write_sum_problem();
  const std::string with_broken_checker =
      std::string(on_one_test) + R"(, "checker": {"filename": "checker.c", "source": "int"})";
  std::string jobs;
  for (int round = 0; round < 4; ++round) {
    jobs += job_line("checked", with_broken_checker) +
            job_line("inline", on_one_test, sum_in_c, "right.c") +
            job_line("package", on_package, sum_in_c, "right.c") +
            job_line("broken", on_one_test, "int main(", "broken.c");
  }
  const Finished finished = batch(jobs, {"-v"});
  EXPECT_EQ(occurrences_in(finished.out, "\n"), 16);
  EXPECT_EQ(occurrences_in(finished.err, "ran: compile checker.c"), 1);
  EXPECT_EQ(occurrences_in(finished.err, "ran: compile right.c"), 1) << finished;
  EXPECT_EQ(occurrences_in(finished.err, "ran: compile broken.c"), 1);
}

TEST_F(Batch, StoresNeitherScriptsNorInlineTests) {
  batch(job_line("first"));
  const Bytes before = cache_size();
  const Finished finished =
      batch(job_line("other", R"("tests": [{"input": "5", "output": "6"}])", "print(6)"));
  EXPECT_EQ(finished.at("/report/verdict"), "AC");
  EXPECT_EQ(cache_size(), before);
}

TEST_F(Batch, PrunesTheCacheWhileItRunsButKeepsThePackage) {
  write_sum_problem();
  environment["ARBITRO_CACHE_SIZE"] = "1MiB";
  const Descriptor jobs = make_job_pipe();
  Running running(launch({"batch", "jobs", "--out", "results"}));
  for (std::size_t count = 1; count <= 6; ++count) {
    const std::string source = fmt::format("{}int unused = {};\n", sum_in_c, count);
    write_all(jobs.get(), job_line("c", on_package, source, "a.c"), "write a job");
    ASSERT_TRUE(gets_results(count));
    std::filesystem::remove_all(files / "sum");
  }
  EXPECT_EQ(occurrences_in(files.read("results"), R"("verdict":"AC","score":100,)"), 12);
  EXPECT_LT(cache_size(), 3 * mebibyte);
  kill(running.id(), SIGTERM);
  running.wait();
}

TEST_F(Batch, AnswersWhileItsInputIsOpenAndResumesAfterASignal) {
  const Descriptor pipe = make_job_pipe();
  const std::string slow =
      job_line("slow", std::string(on_one_test) + R"(, "limits": {"time": 60})",
               "import time\ntime.sleep(100)");
  std::string jobs;
  for (const int signal : {SIGINT, SIGKILL}) {
    jobs += job_line(std::to_string(signal));
    Running running(launch({"batch", "jobs", "--out", "results", "--resume", "-j2"}));
    write_all(pipe.get(), slow + jobs, "write the jobs");
    ASSERT_TRUE(gets_results(occurrences_in(jobs, "\n")));
    EXPECT_THAT(resume(jobs).err, HasSubstr("another batch"));
    kill(running.id(), signal);
    EXPECT_EQ(running.wait().status, signal == SIGINT ? 130 : -SIGKILL);
  }
  const Finished finished = resume(jobs + job_line("last"));
  EXPECT_EQ(finished.at("/resumed"), "2") << finished;
  EXPECT_EQ(finished.at("/graded"), "1");
  EXPECT_TRUE(gets_results(3));
}

TEST_F(Batch, ResumesPastATornLineRepeatedIdsAndErrors) {
  const std::string jobs = job_line("same") + job_line("same") +
                           job_line("same", on_one_test, "print(4)") + job_line("p", on_package);
  EXPECT_EQ(resume(jobs).at("/errors"), "1");
  files.write("results", files.read("results") + R"({"id":"same","dig)");
  write_sum_problem();
  const Finished finished = resume(jobs + job_line("same"));
  EXPECT_EQ(finished.status, 0) << finished;
  EXPECT_EQ(finished.at("/resumed"), "3");
  EXPECT_EQ(finished.at("/graded"), "2");
  EXPECT_EQ(occurrences_in(files.read("results"), "\n"), 5);
  EXPECT_EQ(results_by_id(files.read("results"))["p"].at("/report/verdict"), "AC");
}

TEST_F(Batch, GradesAgainWhatHasChanged) {
  write_sum_problem();
  resume(job_line("kept") + job_line("edited") + job_line("p", on_package));
  files.write("sum/testcases/2.ans", "51\n");
  const Finished finished = resume(job_line("p", on_package) +
                                   job_line("edited", on_one_test, "print(4)") + job_line("kept"));
  EXPECT_EQ(finished.at("/resumed"), "1") << finished;
  EXPECT_THAT(finished.err, HasSubstr("2 earlier results"));
  auto results = results_by_id(files.read("results"));
  EXPECT_EQ(results["edited"].at("/report/verdict"), "WA");
  EXPECT_EQ(results["p"].at("/report/verdict"), "WA");
}

TEST_F(Batch, NeverDamagesAnotherFile) {
  for (const std::string& text : {std::string("notes"), std::string(trim(job_line("job")))}) {
    files.write("results", text);
    EXPECT_THAT(batch(job_line("a"), {"--out", "results"}).err, HasSubstr("give --resume"));
    EXPECT_THAT(resume(job_line("a")).err, HasSubstr("line 1 of results"));
    EXPECT_EQ(arbitro({"batch", "results", "--out", "results", "--resume"}).status, 2);
    EXPECT_EQ(files.read("results"), text);
  }
}

}  // namespace
}  // namespace arbitro::test
