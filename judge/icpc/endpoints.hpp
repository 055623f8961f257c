// Answers a viewer's questions about a contest's objects, and about what they may ask.
#pragma once

#include "icpc/catalog.hpp"

namespace arbitro::icpc {

/// The wanted value of each of some properties. An empty value stands for null.
using Filters = std::vector<std::pair<std::string, std::string>>;

/// Returns a JSON array. Throws UsageError for a filter on anything but an id that the type has.
std::string collection_json(const Contents& contents, const Viewer& viewer, ObjectType type,
                            const Filters& filters);

/// `id` is empty for the contest and its state.
std::optional<std::string> object_json(const Contents& contents, const Viewer& viewer,
                                       ObjectType type, const std::string& id);

std::string access_json(const service::LoadedContest& loaded, const Viewer& viewer,
                        const std::vector<std::string>& capabilities);

}  // namespace arbitro::icpc
