#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/log.hpp"
#include "base/units.hpp"
#include "sandbox/tier.hpp"

namespace arbitro::cli {

enum class ExitStatus { success = 0, answer_is_no = 1, bad_usage = 2, fault = 3 };

struct Context;

/// The command line, parsed. Each command reads the members that it has options for.
struct Options {
  ExitStatus (*command)(Context&) = nullptr;

  bool json = false;
  Verbosity verbosity = Verbosity::normal;
  std::optional<std::size_t> jobs;
  std::optional<sandbox::Isolation> isolation;
  std::optional<sandbox::Accounting> accounting;

  std::string problem;
  std::vector<std::string> problems;
  std::vector<std::string> files;
  std::string input;
  std::string output;
  std::string answer;
  std::string folder;
  std::string action;
  std::string transcript;
  std::string html;
  std::string junit;
  std::string picture;
  std::string type = "batch";

  std::string from;
  std::string roster;
  std::string pattern;
  std::string attempts = "best";

  std::optional<std::uint64_t> count;
  std::optional<std::uint64_t> seed;
  std::optional<Duration> duration;
  std::string recipe;
  bool save = false;

  std::string contest;
  std::string data;
  std::string database;
  std::string destination;
  std::string listen = "127.0.0.1";
  std::optional<std::uint64_t> port;
  std::optional<std::uint64_t> workers;
  bool behind_proxy = false;
  std::string user;
  std::string display_name;
  bool admin = false;
  std::string url;
  std::string token;
  bool no_wait = false;

  std::string language;
  std::vector<std::string> subtasks;
  std::optional<Duration> time_limit;
  std::optional<Bytes> memory_limit;
  std::optional<Bytes> size;
  bool all_tests = false;
  bool fresh = false;
  bool update_checksums = false;
};

}  // namespace arbitro::cli
