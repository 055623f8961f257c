#include "report/json/site.hpp"

#include "report/json/parts.hpp"

namespace arbitro::report {
namespace {

Json with_fields(Json object, const NamedTexts& fields) {
  for (const auto& [name, text] : fields) object[name] = text;
  return object;
}

}  // namespace

std::string to_json(const NamedTexts& fields) {
  return dump(with_fields({{"format", format_version}}, fields));
}

std::string to_json(const NamedTexts& fields, const std::string& name,
                    const std::vector<std::string>& list) {
  Json object = with_fields({{"format", format_version}}, fields);
  object[name] = list;
  return dump(object);
}

std::string to_json(const std::string& name, const std::vector<NamedTexts>& rows) {
  return dump({{"format", format_version}, {name, array_of(rows, [](const NamedTexts& row) {
                                              return with_fields(Json::object(), row);
                                            })}});
}

}  // namespace arbitro::report
