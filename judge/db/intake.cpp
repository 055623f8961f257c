#include "db/intake.hpp"

#include "db/lines.hpp"

namespace arbitro::db::sql {

contest::Id insert_submission(Connection& link, const contest::NewSubmission& submission) {
  const std::string filename = submission.files.empty() ? "" : submission.files.front().name;
  const contest::Id id = link.number(
      "INSERT INTO submissions (user_id, problem, language, filename, submitted, verdict, contest, "
      "mode, sender) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) RETURNING id",
      {submission.user, submission.problem, submission.language, filename, submission.time,
       std::string_view(), submission.contest, static_cast<int>(submission.mode),
       submission.sender});
  for (int number = 0; const contest::SubmittedFile& file : submission.files) {
    link.run(
        "INSERT INTO submitted_files (submission, number, name, content) VALUES ($1, $2, $3, $4)",
        {id, number++, file.name, file.bytes});
  }
  open_line(link, submission.user, submission.language, id);
  link.run(
      "INSERT INTO jobs (submission, user_id, problem, language, queued, is_rejudge, last_fault) "
      "VALUES ($1, $2, $3, $4, {now}, 0, $5)",
      {id, submission.user, submission.problem, submission.language, std::string_view()});
  return id;
}

}  // namespace arbitro::db::sql
