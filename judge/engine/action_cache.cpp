#include "engine/action_cache.hpp"

#include "base/wire.hpp"

namespace arbitro::engine {
namespace {

/// Part of every cache key. Increase it when the record layout changes, or when the same action
/// would now give a different result.
constexpr int record_version = 4;

struct FileRecord {
  std::string name;
  Digest digest;
  Bytes size = 0;  ///< -1 if the output is not a regular file.

  static auto fields(auto& self) { return std::tie(self.name, self.digest, self.size); }
};

struct ResultRecord {
  sandbox::Outcome outcome;
  int runs = 0;
  bool outlived_jury = false;
  FileRecord standard_output;
  std::vector<FileRecord> outputs;

  static auto fields(auto& self) {
    return std::tie(self.outcome, self.runs, self.outlived_jury, self.standard_output,
                    self.outputs);
  }
};

}  // namespace

std::optional<Digest> cache_key(std::span<const Action> actions, const sandbox::Tier& tier) {
  std::string description = wire::encode(record_version);
  for (const Action& action : actions) {
    if (!action.standard_input.is_stored()) return std::nullopt;
    description +=
        wire::encode(action.command, action.environment, action.toolchain, action.visible,
                     action.standard_input.digest(), action.outputs, action.limits, action.judged,
                     action.accepting_codes, action.fifos, action.subfolder);
    for (const auto* files : {&action.inputs, &action.large_inputs}) {
      description += wire::encode(files->size());
      for (const auto& [name, file] : *files) {
        if (!file.is_stored()) return std::nullopt;
        description += wire::encode(name, file.digest());
      }
    }
    // Submissions' results are cached separately for each tier. So is any run without isolation: it
    // may have read any file, so an isolated run must never reuse its result.
    if (action.judged || tier.isolation == sandbox::Isolation::none)
      description += wire::encode(tier);
  }
  return digest_of(description);
}

std::optional<std::vector<ActionResult>> find_cached_results(const Store& store,
                                                             const Digest& key) {
  const auto bytes = store.find_record(key);
  if (!bytes) return std::nullopt;
  std::vector<ActionResult> results;
  for (ResultRecord& record : wire::decode<std::vector<ResultRecord>>(*bytes)) {
    const auto printed = store.find(record.standard_output.digest, record.standard_output.size);
    if (!printed) return std::nullopt;
    results.push_back({std::move(record.outcome), record.runs, *printed, {}, record.outlived_jury});
    for (const FileRecord& output : record.outputs) {
      std::optional<File>& file = results.back().outputs[output.name];
      if (output.size < 0) continue;
      file = store.find(output.digest, output.size);
      if (!file) return std::nullopt;
    }
  }
  return results;
}

void cache_results(Store& store, const Digest& key, std::vector<ActionResult>& results) {
  const auto keep = [&](const std::string& name, File& file) {
    file = store.put(file);
    return FileRecord{name, file.digest(), file.size()};
  };
  std::vector<ResultRecord> records;
  for (ActionResult& result : results) {
    records.push_back(
        {result.outcome, result.runs, result.outlived_jury, keep("", result.standard_output)});
    for (auto& [name, file] : result.outputs) {
      records.back().outputs.push_back(file ? keep(name, *file) : FileRecord{name, "", -1});
    }
  }
  store.put_record(key, wire::encode(records));
}

}  // namespace arbitro::engine
