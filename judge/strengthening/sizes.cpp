#include "strengthening/sizes.hpp"

#include <algorithm>
#include <charconv>

#include "base/text/text.hpp"

namespace arbitro::strengthening {
namespace {

using Measure = UntestedSize::Measure;

std::int64_t measure_of(const engine::File& input, Measure measure) {
  if (measure == Measure::bytes) return input.size();
  const std::string start = input.read(32);
  const std::string_view digits = trim(start);
  std::int64_t number = 0;
  std::from_chars(digits.begin(), digits.end(), number);
  return number;
}

bool is_far_beyond_tests(const UntestedSize& size, std::int64_t value) {
  // In a short input, longer numbers alone would double the bytes.
  const std::int64_t least = size.measure == Measure::bytes ? 200 : 10;
  return value / 2 >= size.tested && value >= least;
}

}  // namespace

SizeRecords::SizeRecords(const grading::TestSet& tests, const std::vector<Target>& targets) {
  for (std::size_t target = 0; target < targets.size(); ++target) {
    const Subtask& subtask = *targets[target].subtask;
    // The setter has said that the validator admits more than this subtask does.
    if (!subtask.ignored_bounds.empty()) continue;
    for (const Measure measure : {Measure::first_number, Measure::bytes}) {
      UntestedSize size{.subtask = subtask.name, .measure = measure};
      for (const std::size_t test : targets[target].tests)
        size.tested = std::max(size.tested, measure_of(tests.tests[test].input, measure));
      records_.push_back({target, nullptr, size});
    }
  }
}

void SizeRecords::consider(const CasePointer& input, Trials& trials, const std::stop_token& stop) {
  for (LargerInput& record : records_) {
    if (!input->targets.contains(record.target)) continue;
    const std::int64_t value = measure_of(input->data.input, record.size.measure);
    const bool is_larger =
        !record.input || std::pair(value, input->data.input.size()) >
                             std::pair(record.size.found, record.input->data.input.size());
    if (!is_larger || !is_far_beyond_tests(record.size, value) ||
        !trials.right_solutions_pass(*input, stop)) {
      continue;
    }
    record.input = input;
    record.size.found = value;
    record.size.command = input->command();
  }
}

std::vector<LargerInput> SizeRecords::larger_inputs() const {
  std::vector<LargerInput> found;
  for (const LargerInput& record : records_) {
    if (!record.input) continue;
    // The input with the largest first number usually has nearly the most bytes too.
    const bool is_covered = !found.empty() && found.back().target == record.target &&
                            found.back().input->data.input.size() > record.size.found / 2;
    if (!is_covered) found.push_back(record);
  }
  return found;
}

}  // namespace arbitro::strengthening
