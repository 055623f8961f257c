#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/native/layout.hpp"

namespace arbitro::formats {

/// Creates tests from the `tests` entries of a manifest. The read functions append to the problem's
/// tests and return the tests' indices. A stored file that is listed twice becomes a single test.
class TestReader {
 public:
  TestReader(const NativeLayout& layout, YamlReader& reader, Problem& problem)
      : layout_(layout), reader_(reader), problem_(problem), tests_(problem.tests) {}

  std::vector<std::size_t> read(const std::vector<const YamlNode*>& entries,
                                const std::string& subtask);
  std::vector<std::size_t> read_stored(const std::string& pattern, const YamlNode& node);
  /// Adds one test for each file of unit tests. See matching_case_files() for the pattern.
  std::vector<std::size_t> read_cases(const std::string& pattern, const YamlNode& node);

 private:
  std::vector<std::size_t> read_case_entry(const YamlNode& entry);
  std::vector<Test> read_generated(const YamlNode& entry);
  bool is_sound_command(const std::vector<std::string>& command, int count, const YamlNode& node);
  Path answer_for(const Path& input, const YamlNode& node);
  std::size_t add(Test test, const YamlNode& node);

  const NativeLayout& layout_;
  YamlReader& reader_;
  const Problem& problem_;
  std::vector<Test>& tests_;
  std::map<std::string, std::size_t> by_name_;
};

/// Returns a warning about any inputs and answers in `folder` that belong to no test and to no
/// self-test.
std::vector<Diagnostic> unused_test_files(const Path& folder, const Problem& problem);

/// Records an error for each key of `entry` that goes only with `generate`.
void reject_generator_keys(const YamlNode& entry, YamlReader& reader);

/// Returns the value of `{seed}` for the test at `index` of a generator command. The value is below
/// 2^31 and depends only on the command's words and the index. The formula must never change.
std::uint32_t seed_for(const std::vector<std::string>& command, int index);

}  // namespace arbitro::formats
