/* Lets a C or C++ checker, interactor, manager or validator run under another judge's protocol.
   `arbitro export` includes this file at the top of such a program, after defining ADAPTER_SETTINGS
   as the fields of struct adapter_settings.

   Before main() starts, the program runs a second copy of itself with the arguments that it was
   written for. It then reports that copy's result in the way that the judge expects, and exits.
   Only the second copy reaches main(). protocol_adapter.py does the same for scripts. */
#pragma once

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { adapter_max_arguments = 256, adapter_max_text = 8192 };

struct adapter_settings {
  /* "checker", "interactor", "manager", "validator", or "logger": an interactor whose output file a
     checker judges afterwards. */
  const char* role;
  const char* from; /* The program's protocol: "testlib", "cms" or "kattis". */
  const char* to;   /* The judge's protocol. */
  /* A partial score is passed on ("keep"), is a wrong answer ("reject"), or is a judge error
     ("forbid"). An argument "arbitro:PARTIAL:FULL:WORTH" overrides this field and the next two. */
  char partial[8];
  double full;  /* The number that the program reports for full marks, or 0 to ignore numbers. */
  double worth; /* What to write in score.txt for full marks. If negative, a fraction is reported. */
  const char* arguments[adapter_max_arguments]; /* These follow the names of the files. */
};

struct adapter_result {
  int accepted;
  double fraction;
  char message[adapter_max_text];
};

static struct adapter_settings adapter = ADAPTER_SETTINGS;
static char adapter_folder[adapter_max_text];

static int adapter_is(const char* left, const char* right) { return strcmp(left, right) == 0; }

/* Removes a folder and its contents, without following links. */
static void adapter_remove(int parent, const char* name) {
  DIR* folder = fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW));
  struct dirent* entry;
  if (!folder) return;
  while ((entry = readdir(folder))) {
    if (adapter_is(entry->d_name, ".") || adapter_is(entry->d_name, "..")) continue;
    if (unlinkat(dirfd(folder), entry->d_name, 0)) adapter_remove(dirfd(folder), entry->d_name);
  }
  closedir(folder);
  unlinkat(parent, name, AT_REMOVEDIR);
}

static void adapter_exit(int status) {
  fflush(NULL);
  if (adapter_folder[0]) adapter_remove(AT_FDCWD, adapter_folder);
  _exit(status);
}

/* Status 3 is a judge error under all three protocols. */
static void adapter_require(int condition, const char* complaint) {
  if (condition) return;
  fprintf(stderr, "protocol adapter: %s\n", complaint);
  adapter_exit(3);
}

/* Returns an absolute path. Links are kept, since a sandbox's may lead to files with no name. */
static char* adapter_path(const char* name) {
  char* path = (char*)calloc(adapter_max_text + strlen(name) + 2, 1);
  adapter_require(path && access(name, F_OK) == 0, "a file that the judge named is missing");
  if (name[0] != '/') {
    adapter_require(getcwd(path, adapter_max_text) != NULL, "cannot find the current folder");
    strcat(path, "/");
  }
  strcat(path, name);
  return path;
}

static void adapter_link(const char* target, const char* name) {
  adapter_require(symlink(target, name) == 0, "cannot make a link");
}

/* Reads the start of a file into `text`. Returns whether the file exists. */
static int adapter_read(const char* name, char* text) {
  FILE* file = fopen(name, "rb");
  text[file ? fread(text, 1, adapter_max_text - 1, file) : 0] = '\0';
  return file && fclose(file) == 0;
}

static void adapter_write(const char* name, const char* text) {
  FILE* file = fopen(name, "w");
  adapter_require(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write feedback");
}

static void adapter_redirect(int stream, const char* name, int flags) {
  const int file = open(name, flags, 0666);
  adapter_require(file >= 0 && dup2(file, stream) >= 0, "cannot redirect a stream");
  close(file);
}

static void adapter_save_stdin(const char* name) {
  char block[adapter_max_text];
  FILE* file = fopen(name, "wb");
  ssize_t size = 0;
  while (file && (size = read(0, block, sizeof block)) > 0) fwrite(block, 1, (size_t)size, file);
  adapter_require(file && size == 0 && !ferror(file) && fclose(file) == 0, "cannot save stdin");
}

/* Moves to a new, private folder. */
static void adapter_enter_folder(void) {
  char shared[] = "/tmp/adapter-XXXXXX";
  char local[] = "adapter-XXXXXX";
  const char* made = mkdtemp(shared) ? shared : mkdtemp(local);
  adapter_require(made && realpath(made, adapter_folder) && chdir(adapter_folder) == 0,
                  "cannot make a temporary folder");
}

/* Runs the second copy, and returns its exit status, or -1 if a signal ended it. */
static int adapter_run(const char** command, const char* input, int captures) {
  int status = 0;
  const pid_t child = fork();
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGPIPE, SIG_IGN);
    setenv("ARBITRO_ADAPTED", "1", 1);
    if (input) adapter_redirect(0, input, O_RDONLY);
    if (captures & 1) adapter_redirect(1, "stdout", O_WRONLY | O_CREAT);
    if (captures & 2) adapter_redirect(2, "stderr", O_WRONLY | O_CREAT);
    execv(command[0], (char* const*)command);
    _exit(127);
  }
  adapter_require(child > 0 && waitpid(child, &status, 0) == child, "cannot start the program");
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static double adapter_number(const char* text) {
  char* end = NULL;
  const double number = strtod(text, &end);
  adapter_require(end != text && number == number, "the program's score is not a number");
  return number;
}

static double adapter_share(const char* points) {
  return adapter.full > 0 ? adapter_number(points) / adapter.full : adapter_number(points);
}

static void adapter_interpret(int status, struct adapter_result* result) {
  char text[adapter_max_text];
  adapter_read("stderr", result->message);
  result->fraction = 1;
  if (adapter_is(adapter.from, "kattis")) {
    adapter_require(status == 42 || status == 43, result->message);
    result->accepted = status == 42;
    if (adapter_read("feedback/score.txt", text)) result->fraction = adapter_share(text);
    if (adapter_read("feedback/score_multiplier.txt", text))
      result->fraction = adapter_number(text);
    unlink("feedback/score.txt");
    unlink("feedback/score_multiplier.txt");
    if (adapter_read("feedback/judgemessage.txt", text)) strcpy(result->message, text);
  } else if (adapter_is(adapter.from, "cms")) {
    adapter_require(status == 0 && adapter_read("stdout", text), result->message);
    result->fraction = adapter_number(text);
    result->accepted = result->fraction > 0;
  } else if (status == 7) {
    const char* line = strncmp(result->message, "points ", 7) ? strstr(result->message, "\npoints ")
                                                              : result->message;
    adapter_require(line != NULL, "the program gave no 'points <number>'");
    result->fraction = adapter_share(line + 7);
    result->accepted = result->fraction > 0;
  } else {
    adapter_require(
        status >= 0 && status <= 2 && strncmp(result->message, "partially correct (", 19) != 0,
        result->message);
    result->accepted = status == 0;
  }
}

static void adapter_apply_rules(struct adapter_result* result) {
  const int rejects = adapter_is(adapter.partial, "reject");
  if (!result->accepted) return;
  if (adapter.full <= 0) result->fraction = 1;
  adapter_require(result->fraction >= 0 && (rejects || result->fraction <= 1 + 1e-6),
                  "the program's score is out of range");
  if (result->fraction >= 1 - 1e-9) {
    result->fraction = 1;
    return;
  }
  adapter_require(!adapter_is(adapter.partial, "forbid"),
                  "the program gave a partial score, which this package cannot hold");
  result->accepted = !rejects;
}

static void adapter_report(struct adapter_result* result) {
  const int is_full = result->accepted && result->fraction >= 1;
  char text[64];
  if (adapter_is(adapter.to, "cms")) {
    char* byte;
    /* CMS shows the first line to the contestant, and refuses control characters. */
    for (byte = result->message; *byte; ++byte)
      if (*byte < ' ' || *byte > '~') *byte = ' ';
    printf("%.12f\n", result->accepted ? result->fraction : 0.0);
    fprintf(stderr, "translate:%s\nADMIN_MESSAGE: %s\n",
            is_full ? "success" : (result->accepted ? "partial" : "wrong"), result->message);
    adapter_exit(0);
  }
  if (adapter_is(adapter.to, "testlib")) {
    if (result->accepted && !is_full) fprintf(stderr, "points %.12f ", result->fraction);
    fputs(result->message, stderr);
    adapter_exit(is_full ? 0 : (result->accepted ? 7 : 1));
  }
  if (result->message[0]) adapter_write("feedback/judgemessage.txt", result->message);
  if (adapter_is(adapter.role, "logger")) {
    if (is_full) adapter_exit(42);
    unlink("feedback/interactor_output");
  }
  if (!result->accepted) adapter_exit(43);
  if (access("feedback/nextpass.in", F_OK) != 0 && (adapter.worth >= 0 || !is_full)) {
    snprintf(text, sizeof text, "%.15g\n",
             result->fraction * (adapter.worth >= 0 ? adapter.worth : 1));
    adapter_write(adapter.worth >= 0 ? "feedback/score.txt" : "feedback/score_multiplier.txt",
                  text);
  }
  adapter_exit(42);
}

/* Gives the judge's files the names input, answer, output and feedback in a new folder. */
static void adapter_gather_files(char** given) {
  const int to_kattis = adapter_is(adapter.to, "kattis");
  const int to_testlib = adapter_is(adapter.to, "testlib");
  const int is_checker = adapter_is(adapter.role, "checker");
  const char* input = adapter_path(given[1]);
  const char* answer = adapter_path(given[to_testlib ? 3 : 2]);
  const char* output = to_kattis || !is_checker ? NULL : adapter_path(given[to_testlib ? 2 : 3]);
  const char* feedback = to_kattis ? adapter_path(given[3]) : realpath("feedback", NULL);
  const char* home = adapter_path(".");
  adapter_enter_folder();
  adapter_link(input, "input");
  adapter_link(answer, "answer");
  if (feedback) adapter_link(feedback, "feedback");
  if (!feedback) mkdir("feedback", 0777);
  if (output) adapter_link(output, "output");
  if (!output && is_checker) adapter_save_stdin("output");
  if (adapter_is(adapter.role, "logger")) {
    char log[2 * adapter_max_text];
    snprintf(log, sizeof log, "%s/%s", to_kattis ? feedback : home,
             to_kattis ? "interactor_output" : given[2]);
    adapter_write(log, "");
    adapter_link(log, "output");
  }
}

/* Does the same for a program that the judge calls as a manager, with the input on stdin. */
static void adapter_gather_for_manager(int count, char** given) {
  int index;
  for (index = 1; index < count; ++index) given[index] = adapter_path(given[index]);
  adapter_enter_folder();
  adapter_save_stdin("input");
  adapter_write("answer", "");
  mkdir("feedback", 0777);
}

/* The C library passes the arguments of main() to a constructor too. */
__attribute__((constructor(101))) static void adapter_start(int count, char** given) {
  const int is_validator = adapter_is(adapter.role, "validator");
  const int is_manager = adapter_is(adapter.role, "manager");
  const int is_checker = adapter_is(adapter.role, "checker");
  const int from_cms = adapter_is(adapter.from, "cms");
  const int from_kattis = adapter_is(adapter.from, "kattis");
  const int as_manager = is_manager || (!is_checker && adapter_is(adapter.to, "cms"));
  const char* command[3 * adapter_max_arguments] = {NULL};
  const char* input = is_manager ? "input" : NULL;
  struct adapter_result result;
  int size = 1;
  int index;
  int status;
  int judge_stdout;
  if (getenv("ARBITRO_ADAPTED")) return;
  command[0] = realpath("/proc/self/exe", NULL);
  if (!command[0]) command[0] = adapter_path(given[0]);
  adapter_require(count < adapter_max_arguments && (is_validator || count >= (as_manager ? 3 : 4)),
                  "wrong number of arguments");

  if (is_validator) {
    if (from_cms) {
      adapter_enter_folder();
      adapter_save_stdin(input = "input.txt");
    }
    for (index = 1; index < count; ++index) command[index] = given[index];
    status = adapter_run(command, input, 0);
    if (status != (from_kattis ? 42 : 0)) adapter_exit(adapter_is(adapter.to, "kattis") ? 43 : 1);
    adapter_exit(adapter_is(adapter.to, "kattis") ? 42 : 0);
  }

  if (as_manager) adapter_gather_for_manager(count, given);
  if (!as_manager) adapter_gather_files(given);
  if (from_cms) {
    adapter_link("input", "input.txt");
    adapter_link("answer", "correct_output.txt");
    adapter_link("output", "user_output.txt");
  }
  if (!is_manager) {
    command[size++] = from_cms ? "input.txt" : "input";
    command[size++] = from_cms ? "correct_output.txt" : (from_kattis ? "answer" : "output");
    command[size++] = from_cms ? "user_output.txt" : (from_kattis ? "feedback/" : "answer");
  }
  for (index = 1; is_manager && index < count; ++index) command[size++] = given[index];
  for (index = 0; adapter.arguments[index]; ++index) command[size++] = adapter.arguments[index];
  for (index = 4; !as_manager && index < count; ++index) {
    if (sscanf(given[index], "arbitro:%7[a-z]:%lf:%lf", adapter.partial, &adapter.full,
               &adapter.worth) != 3)
      command[size++] = given[index];
  }
  if (is_checker && from_kattis) input = "output";

  judge_stdout = dup(1);
  if (as_manager && !is_manager) {
    /* CMS opens the solution's stdin before its stdout, so this order cannot deadlock. */
    adapter_redirect(1, given[2], O_WRONLY);
    adapter_redirect(0, given[1], O_RDONLY);
  }
  status = adapter_run(command, input, is_checker || is_manager ? 3 : 2);
  /* The solution must not see the end of its input before the judge has the verdict. */
  adapter_require(dup(1) >= 0 && dup2(judge_stdout, 1) >= 0, "cannot restore stdout");
  adapter_interpret(status, &result);
  adapter_apply_rules(&result);
  adapter_report(&result);
}
