#include "web/wording.hpp"

namespace arbitro::web {

views::Value long_duration(Milliseconds duration) {
  const auto days = duration / std::chrono::days(1);
  const auto hours = duration % std::chrono::days(1) / std::chrono::hours(1);
  if (days <= 0) return format_long_duration(duration);
  return hours == 0 ? views::phrase("{{days}} d", {{"days", days}})
                    : views::phrase("{{days}} d {{hours}} h", {{"days", days}, {"hours", hours}});
}

}  // namespace arbitro::web
