#include "contest/team_lists/team_list.hpp"

#include <algorithm>
#include <array>

#include "base/config/parsing.hpp"
#include "base/text/folding.hpp"
#include "contest/team_lists/readers.hpp"

namespace arbitro::contest {
namespace {

std::optional<IcpcFile> kind_named_in(const std::string& text) {
  // "team" comes last, since it is also a part of names such as "team-accounts".
  constexpr std::array<std::pair<std::string_view, IcpcFile>, 5> words{
      {{"account", IcpcFile::accounts},
       {"group", IcpcFile::groups},
       {"organi", IcpcFile::organizations},
       {"institution", IcpcFile::organizations},
       {"team", IcpcFile::teams}}};
  for (const auto& [word, kind] : words) {
    if (contains(lower_case(text), word)) return kind;
  }
  return std::nullopt;
}

IcpcFile kind_of_file(const std::string& file) {
  if (const auto kind = kind_named_in(Path(file).stem())) return *kind;
  throw PackageError(Diagnostic{file, 0, "the file's name does not say what it lists",
                                "put teams, groups, organizations or accounts in its name"});
}

void read_team_file(const TeamFile& file, const LegacyEncoding& encoding,
                    TeamCollector& collector) {
  const std::string text = decode_document(file.name, file.bytes, encoding);
  const std::string extension = lower_case(Path(file.name).extension().native());
  const std::string start = join(words_of(std::string_view(text).substr(0, 100)), "");
  if (extension == ".yaml" || extension == ".yml") {
    const IcpcFile kind = kind_of_file(file.name);
    read_icpc_objects(file.name, kind, parse_yaml(file.name, text), collector);
  } else if (extension == ".json" || start.starts_with("[{") || start.starts_with("{\"")) {
    const IcpcFile kind = kind_of_file(file.name);
    read_icpc_objects(file.name, kind, parse_json(file.name, text), collector);
  } else if (const auto title = icpc_tsv_title(text)) {
    const auto kind = kind_named_in(*title);
    read_icpc_tsv(file.name, kind ? *kind : kind_of_file(file.name), text, collector);
  } else {
    read_team_spreadsheet(file.name, text, collector);
  }
}

}  // namespace

TeamList parse_team_files(const std::vector<TeamFile>& files, const LegacyEncoding& encoding) {
  TeamCollector collector;
  Bytes size = 0;
  for (const TeamFile& file : files) {
    size += std::ssize(file.bytes);
    if (size > largest_team_lists) {
      throw PackageError(Diagnostic{
          file.name, 0, "the files are over the limit of " + format_bytes(largest_team_lists),
          "import them one by one"});
    }
    try {
      read_team_file(file, encoding, collector);
    } catch (const TooManyMistakes&) {
      throw;
    } catch (const PackageError& error) {
      for (const Diagnostic& mistake : error.diagnostics()) collector.refuse(mistake);
    }
  }
  TeamList list = collector.finish();
  if (list.teams.empty() && list.staff.empty() && list.affiliations == Affiliations()) {
    list.warnings.push_back({files.size() == 1 ? files[0].name : "", 0,
                             "there is nothing to import", "list at least one team"});
    throw PackageError(std::move(list.warnings));
  }
  return list;
}

std::string without_leading_zeros(const std::string& id) {
  if (id.empty() || !std::ranges::all_of(id, is_digit)) return case_folded(id);
  return id.substr(std::min(id.find_first_not_of('0'), id.size() - 1));
}

}  // namespace arbitro::contest
