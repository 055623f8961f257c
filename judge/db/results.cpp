#include "db/results.hpp"

#include <algorithm>

#include "db/codec.hpp"

namespace arbitro::db::sql {
namespace {

std::vector<TestPreview> without_pictures(std::vector<TestPreview> previews,
                                          std::map<Digest, std::string>& pictures) {
  for (TestPreview& preview : previews) {
    if (preview.picture.empty()) continue;
    const Digest digest = digest_of(preview.picture);
    pictures[digest] = std::exchange(preview.picture, digest);
  }
  return previews;
}

std::vector<TestPreview> with_pictures(Connection& link, std::vector<TestPreview> previews) {
  for (TestPreview& preview : previews) {
    if (preview.picture.empty()) continue;
    auto row = link.row("SELECT content FROM pictures WHERE digest = $1", {preview.picture});
    preview.picture = row ? std::move(row->front().bytes) : "";
  }
  return previews;
}

bool scores_alike(const contest::Summary& one, const contest::Summary& other) {
  const auto score = &contest::Summary::Subtask::score;
  return one.verdict == other.verdict && one.score == other.score &&
         one.group_verdict == other.group_verdict && one.ranking_time == other.ranking_time &&
         std::ranges::equal(one.subtasks, other.subtasks, {}, score, score);
}

contest::Id insert_result(Connection& link, const Grading& grading, const PackedResult& result) {
  const contest::Id id = link.number(
      "INSERT INTO results (submission, graded, worker, revision, rejudge, tests, summary) "
      "VALUES ($1, {now}, COALESCE((SELECT name FROM workers WHERE id = $2), $3), $4, $5, $6, $7) "
      "RETURNING id",
      {grading.submission, grading.worker, std::string_view(), result.revision, grading.rejudge,
       result.summary.tests, result.stored_summary});
  link.run("INSERT INTO reports (result, report, exhibits) VALUES ($1, $2, $3)",
           {id, result.report, result.previews});
  for (const auto& [digest, picture] : result.pictures) {
    link.run("INSERT INTO pictures (digest, content) VALUES ($1, $2) ON CONFLICT DO NOTHING",
             {digest, picture});
  }
  return id;
}

/// Returns the outcome of a rejudge. `before` is the encoded summary of the result that counted,
/// or is empty if the submission had not been graded.
RejudgeState state_after(const std::string& before, const contest::Summary& after) {
  if (before.empty()) return unchanged;
  if (after.verdict == Verdict::JE) return judge_error;
  return scores_alike(decode<contest::Summary>(before), after) ? unchanged : changed;
}

/// Records the new result, which has this `id` and `summary`, in the rejudges that wait for it.
void settle_rejudges(Connection& link, const Grading& grading, contest::Id id,
                     const contest::Summary& summary) {
  const std::vector<Row> waiting = link.rows(
      "SELECT rejudge, result, (SELECT summary FROM results WHERE results.id = old_result) "
      "FROM rejudged, submissions WHERE submission = $1 AND submissions.id = $1 AND new_result = 0",
      {grading.submission});
  for (const Row& row : waiting) {
    if (grading.next_rejudge != 0 && row[0].number > grading.rejudge) {
      // This rejudge started after the grading began, so it needs another grading. The current
      // result becomes the baseline with which that one is compared.
      link.run("UPDATE rejudged SET old_result = $3 WHERE submission = $1 AND rejudge = $2",
               {grading.submission, row[0].number, row[1].number});
      continue;
    }
    link.run(
        "UPDATE rejudged SET new_result = $3, state = $4 WHERE submission = $1 AND rejudge = $2",
        {grading.submission, row[0].number, id, int{state_after(row[2].bytes, summary)}});
  }
}

}  // namespace

PackedResult pack(const contest::Result& result) {
  PackedResult packed;
  packed.revision = result.revision;
  packed.summary = contest::summarise(result.report);
  packed.stored_summary = encode(packed.summary);
  packed.report = encode(result.report);
  StoredPreviews previews;
  previews.of_public_tests = without_pictures(result.public_previews, packed.pictures);
  previews.of_hidden_tests = without_pictures(result.hidden_previews, packed.pictures);
  packed.previews = encode(previews);
  return packed;
}

void save_result(Connection& link, const Grading& grading, const PackedResult& result) {
  const contest::Id id = insert_result(link, grading, result);
  // A judge error becomes the current result only if there is no result yet, or the current one is
  // also a judge error.
  link.run(
      "UPDATE submissions SET result = $2, verdict = $3, graded_on = $5 "
      "WHERE id = $1 AND (result = 0 OR $3 <> $4 OR verdict = $4)",
      {grading.submission, id, to_string(result.summary.verdict), to_string(Verdict::JE),
       result.summary.tests});
  if (grading.rejudge != 0 || grading.next_rejudge != 0)
    settle_rejudges(link, grading, id, result.summary);
}

std::optional<contest::Result> load_result(Connection& link, contest::Id submission) {
  const std::optional<Row> row = link.row(
      "SELECT revision, report, exhibits FROM submissions "
      "JOIN results ON results.id = submissions.result JOIN reports ON reports.result = results.id "
      "WHERE submissions.id = $1",
      {submission});
  if (!row) return std::nullopt;
  contest::Result result;
  result.revision = row->at(0).small();
  result.report = decode<Report>(row->at(1).bytes);
  auto previews = decode<StoredPreviews>(row->at(2).bytes);
  result.public_previews = with_pictures(link, std::move(previews.of_public_tests));
  result.hidden_previews = with_pictures(link, std::move(previews.of_hidden_tests));
  return result;
}

}  // namespace arbitro::db::sql
