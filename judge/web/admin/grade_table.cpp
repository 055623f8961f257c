// The staff's table of grades, with a row for each student and a column for each problem.
#include "base/text/folding.hpp"
#include "base/text/text.hpp"
#include "model/assignments.hpp"
#include "report/html/parts.hpp"
#include "report/text/gradebook.hpp"
#include "web/addresses.hpp"
#include "web/handlers.hpp"
#include "web/pages/course_parts.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/pages/problem_search.hpp"
#include "web/responses.hpp"
#include "web/visible.hpp"

namespace arbitro::web {
namespace {

views::Values table_row(const Visit& visit, const service::LoadedContest& loaded,
                        const std::vector<Gradebook::Problem>& outlines,
                        const contest::Participant& student) {
  const std::vector<Grade> grades =
      service::grades_in(service::work_of(visit.database(), loaded, student));
  const std::string address = student_grades_address(visit, student.user.id);
  views::List cells;
  for (std::size_t index = 0; index < grades.size(); ++index) {
    cells.emplace_back(views::joined(grade_values(grades[index], outlines[index].max_score),
                                     {{"address", address + "#problem-" + outlines[index].name},
                                      {"has_attempts", grades[index].attempts > 0}}));
  }
  const contest::User& user = student.user;
  return {{"student", views::Values{{"address", address},
                                    {"label", user.display_name},
                                    {"aside", user.name == user.display_name ? "" : user.name}}},
          {"total", total_values(total_of(outlines, grades))},
          {"cells", cells}};
}

}  // namespace

http::Response grade_table_page(Visit& visit) {
  const std::string assignment = visit.query.value("assignment");
  const service::LoadedContest loaded = service::restricted_to(*visit.snapshot, assignment);
  const std::vector<Gradebook::Problem> outlines = service::outlines_of(loaded);
  std::vector<contest::Participant> students =
      service::students_of(visit.database(), visit.contest());
  if (const std::string sought = searchable(visit.query.value("q")); !sought.empty()) {
    std::erase_if(students, [&](const contest::Participant& one) {
      return !contains(searchable(one.user.display_name + " " + one.user.name), sought);
    });
  }
  const std::string path = address_in(visit, address::grades);
  const Pager pager(visit, path, students.size());
  const auto column = [](const SiteProblem& problem) {
    return views::Values{{"address", submissions_address(problem)},
                         {"label", problem.entry.label},
                         {"title", problem.title()},
                         {"weight", report::weight_of(problem.entry.rules.weight)}};
  };
  const auto option = [&](const std::string& name) {
    return option_values(name, name, assignment);
  };
  const auto row = [&](const contest::Participant& one) {
    return table_row(visit, loaded, outlines, one);
  };
  const views::Values values{
      {"action", path},
      {"sought", visit.query.value("q")},
      {"assignment_options", views::list_of(assignments_of(service::outlines_of(*visit.snapshot),
                                                           &Gradebook::Problem::assignment),
                                            option)},
      {"columns", views::list_of(loaded.problems, column)},
      {"rows", views::list_of(pager.shown(students), row)},
      {"pages", pager.pages},
      {"lms", address_in(visit, address::lms)},
      {"next_opening", moment(visit, loaded.next_opening)},
      {"csv", address_with(address_in(visit, address::grades_csv), {}, "assignment", assignment)}};
  return page_response(visit, {"admin/grades", address::grades, values});
}

http::Response grades_csv(Visit& visit) {
  return download(visit.contest().slug + "-grades.csv", report::to_csv(visible_gradebook(visit)));
}

}  // namespace arbitro::web
