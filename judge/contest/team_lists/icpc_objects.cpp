// Beside the Contest API's present properties, this reads `hidden` from its earlier releases, and
// the `room` and `location.description` that DOMjudge imports. Other properties are ignored.
#include <span>

#include "base/text/encoding.hpp"
#include "contest/team_lists/readers.hpp"

namespace arbitro::contest {
namespace {

class ObjectReader {
 public:
  ObjectReader(const std::string& file, const YamlNode& object, TeamCollector& collector)
      : at_{file, object.line}, object_(object), collector_(collector) {}

  void read_organization() {
    collector_.add_organization(
        at_, {text("id"), text("name"), text("formal_name"), text("country"), text("icpc_id")});
  }

  void read_group() {
    collector_.add_group(at_, {text("id"), text("name"), text("type"), text("icpc_id")},
                         is_hidden().value_or(false));
  }

  void read_team() {
    TeamEntry team{.at = at_};
    team.id = text("id");
    team.name = text("display_name");
    if (team.name.empty()) team.name = text("name");
    if (team.id.empty() || team.name.empty()) {
      collector_.refuse(at_.says("a team needs an id and a name", "give it both"));
      return;
    }
    team.label = given(object_.find("label"));
    team.icpc_id = given(object_.find("icpc_id"));
    team.location = location();
    if (const auto id = given(object_.find("organization_id")))
      team.organization = Organization{.id = *id};
    team.groups = groups();
    const std::optional<bool> hidden = is_hidden();
    team.is_unofficial = hidden;
    collector_.add_team(std::move(team), hidden.value_or(false));
  }

  void read_account() {
    LoginEntry login{.at = at_};
    login.user.name = text("username");
    login.user.display_name = text("name");
    if (const YamlNode* password = object_.find("password")) login.user.password = exact(*password);
    collector_.add_account(std::move(login), text("type"), text("team_id"));
  }

 private:
  /// Returns a text or a number as it is written, and null as an empty text.
  std::string exact(const YamlNode& node) {
    if (node.kind == YamlNode::Kind::list || node.kind == YamlNode::Kind::map) {
      collector_.refuse({at_.file, node.line,
                         node.key.empty()
                             ? "an item of this list must be a text or a number"
                             : quoted_excerpt(node.key) + " must be a text or a number",
                         "remove its brackets, or put it in quotes"});
    }
    return node.text;
  }

  std::optional<std::string> given(const YamlNode* node) {
    if (node == nullptr) return std::nullopt;
    return listed_text(exact(*node));
  }

  std::string text(std::string_view key) { return given(object_.find(key)).value_or(""); }

  std::optional<bool> is_hidden() {
    const auto written = given(object_.find("hidden"));
    if (!written) return std::nullopt;
    const auto value = yes_or_no(*written);
    if (!value)
      collector_.refuse(at_.says("'hidden' is " + quoted_excerpt(*written), "write true or false"));
    return value;
  }

  /// The API's own location is a pair of coordinates, which would not help anybody to find a team.
  std::optional<std::string> location() {
    const YamlNode* node = object_.find("location");
    if (node != nullptr && node->kind != YamlNode::Kind::scalar) node = node->find("description");
    return given(node != nullptr ? node : object_.find("room"));
  }

  std::optional<std::vector<Group>> groups() {
    for (const char* key : {"group_ids", "category_ids", "group_id"}) {
      const YamlNode* node = object_.find(key);
      if (node == nullptr) continue;
      std::vector<Group> found;
      for (const YamlNode& item :
           node->kind == YamlNode::Kind::list ? std::span(node->children) : std::span(node, 1)) {
        if (std::string id = listed_text(exact(item)); !id.empty())
          found.push_back({.id = std::move(id)});
      }
      return found;
    }
    return std::nullopt;
  }

  FileLine at_;
  const YamlNode& object_;
  TeamCollector& collector_;
};

}  // namespace

void read_icpc_objects(const std::string& file, IcpcFile kind, const YamlNode& root,
                       TeamCollector& collector) {
  constexpr const char* remedy = R"(write a list such as [{"id": "1", "name": "Owls"}])";
  if (root.kind != YamlNode::Kind::list)
    throw PackageError(Diagnostic{file, root.line, "the file is not a list", remedy});
  for (const YamlNode& object : root.children) {
    if (object.kind != YamlNode::Kind::map) {
      collector.refuse({file, object.line, "this item of the list is not an object", remedy});
      continue;
    }
    ObjectReader reader(file, object, collector);
    if (kind == IcpcFile::accounts) reader.read_account();
    if (kind == IcpcFile::groups) reader.read_group();
    if (kind == IcpcFile::organizations) reader.read_organization();
    if (kind == IcpcFile::teams) reader.read_team();
  }
}

}  // namespace arbitro::contest
