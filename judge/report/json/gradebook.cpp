#include "report/json/gradebook.hpp"

#include <algorithm>

#include "report/json/parts.hpp"

namespace arbitro::report {
namespace {

Json json_of(const Gradebook::Problem& problem) {
  return {{"name", problem.name},
          {"title", problem.title},
          {"revision", problem.revision},
          {"max_score", number(problem.max_score)},
          {"weight", number(problem.weight)},
          {"assignment", problem.assignment},
          {"attempts", to_string(problem.policy)},
          {"subtasks", array_of(problem.subtasks,
                                [](const Gradebook::Subtask& one) {
                                  return Json{{"name", one.name},
                                              {"max_score", number(one.max_score)}};
                                })},
          {"tests", array_of(problem.tests, [](const Gradebook::Test& one) {
             return Json{{"name", one.name},
                         {"ran", one.ran},
                         {"failed", one.failed},
                         {"skipped", one.skipped}};
           })}};
}

Json json_of(const std::vector<UngradedFile>& files) {
  return array_of(files, [](const UngradedFile& one) {
    return Json{{"file", one.file}, {"reason", one.reason}};
  });
}

Json json_of(const std::vector<Grade::OtherAttempt>& attempts) {
  return array_of(attempts, [](const Grade::OtherAttempt& one) {
    return Json{{"file", one.file},
                {"verdict", one.verdict ? Json(to_string(*one.verdict)) : Json()},
                {"score", one.verdict && one.verdict != Verdict::JE ? number(one.score) : Json()},
                {"excluded", to_string(one.exclusion)}};
  });
}

Json json_of(const Gradebook& gradebook, const Gradebook::Student& student) {
  Json grades = Json::array();
  for (std::size_t problem = 0; problem < student.grades.size(); ++problem) {
    const Grade& grade = student.grades[problem];
    const auto if_known = [&](const Score& score) {
      return grade.is_unknown() ? Json() : number(score);
    };
    grades.push_back({{"problem", gradebook.problems[problem].name},
                      {"verdict", grade.verdict ? Json(to_string(*grade.verdict)) : Json()},
                      {"score", if_known(grade.score)},
                      {"subtasks", array_of(grade.subtasks, if_known)},
                      {"attempts", grade.attempts},
                      {"file", grade.file},
                      {"note", grade.note},
                      {"handed_in", grade.is_handed_in()},
                      {"late", grade.is_late},
                      {"late_penalty", number(grade.late_penalty * 100)},
                      {"excused", grade.is_excused},
                      {"overridden", grade.is_overridden},
                      {"reason", grade.reason},
                      {"other_attempts", json_of(grade.other_attempts)}});
  }
  const Total total = total_of(gradebook.problems, student.grades);
  Json other_ids = Json::object();
  for (const auto& [heading, value] : student.accounts.others) other_ids[heading] = value;
  return {{"name", student.name},
          {"id", student.id},
          {"username", student.accounts.username},
          {"email", student.accounts.email},
          {"other_ids", other_ids},
          {"total", total.is_known ? number(total.score) : Json()},
          {"max_total", number(total.maximum)},
          {"feedback", student.page},
          {"notes", student.notes},
          {"not_graded", json_of(student.not_graded)},
          {"grades", grades}};
}

Json number_or_null(const std::string& text) {
  const auto score = Score::parse(text);
  return score ? number(*score) : Json();
}

/// Maps (student, problem) to a score in the text form that Gradebook::ScoreChange uses. There is
/// no entry where a student handed in nothing.
using Scores = std::map<std::pair<std::string, std::string>, std::string>;

void note_scores(const Json& student, Scores& scores) {
  for (const Json& grade : student.at("grades")) {
    if (grade.value("excused", false) ||
        (grade.at("verdict").is_null() && !grade.value("overridden", false)))
      continue;
    const Json& score = grade.at("score");
    scores[{student.at("name").get<std::string>(), grade.at("problem").get<std::string>()}] =
        score.is_null() ? "JE" : score_of(score).rounded(6);
  }
}

}  // namespace

std::string to_json(const Gradebook& gradebook) {
  const std::optional<AttemptPolicy> policy = common_policy(gradebook);
  return dump(
      {{"format", format_version},
       {"folder", gradebook.folder},
       {"layout", gradebook.layout},
       {"attempts", policy ? to_string(*policy) : "mixed"},
       {"max_total", number(max_total(gradebook))},
       {"problems", array_of(gradebook.problems, [](const auto& one) { return json_of(one); })},
       {"students",
        array_of(gradebook.students, [&](const auto& one) { return json_of(gradebook, one); })},
       {"unassigned", json_of(gradebook.unassigned)},
       {"remarks", gradebook.remarks},
       {"moved", array_of(gradebook.score_changes, [](const Gradebook::ScoreChange& one) {
          return Json{{"student", one.student},
                      {"problem", one.problem},
                      {"before", number_or_null(one.before)},
                      {"after", number_or_null(one.after)}};
        })}});
}

std::optional<EarlierRun> compare_with_earlier(const Gradebook& gradebook, std::string_view json) {
  EarlierRun earlier;
  Scores before;
  try {
    const Json written = Json::parse(json);
    for (const Json& student : written.at("students")) {
      note_scores(student, before);
      earlier.pages.push_back(student.at("feedback").get<std::string>());
    }
  } catch (const Json::exception&) {
    return std::nullopt;
  }
  Scores after;
  for (const Gradebook::Student& student : gradebook.students)
    note_scores(json_of(gradebook, student), after);
  for (const auto& [key, score] : before) after.try_emplace(key);
  for (const auto& [key, score] : after) {
    if (before[key] != score)
      earlier.score_changes.push_back({key.first, key.second, before[key], score});
  }
  return earlier;
}

}  // namespace arbitro::report
