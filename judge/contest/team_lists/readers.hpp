// The readers of each format of a team list. `file` is used only in messages. They report errors to
// the collector, or throw PackageError if the rest of the file cannot be read.
#pragma once

#include "base/config/yaml.hpp"
#include "contest/team_lists/collector.hpp"

namespace arbitro::contest {

enum class IcpcFile { accounts, groups, organizations, teams };

void read_team_spreadsheet(const std::string& file, const std::string& text,
                           TeamCollector& collector);

/// Reads a list of the Contest API's objects, from JSON or YAML.
void read_icpc_objects(const std::string& file, IcpcFile kind, const YamlNode& root,
                       TeamCollector& collector);

/// Returns the first word of a tab-separated file's version line, such as "file_version" or
/// "teams", or nullopt if the text does not start with such a line.
std::optional<std::string> icpc_tsv_title(const std::string& text);

/// Reads a text for which icpc_tsv_title() gives a title.
void read_icpc_tsv(const std::string& file, IcpcFile kind, const std::string& text,
                   TeamCollector& collector);

}  // namespace arbitro::contest
