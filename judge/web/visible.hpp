// These functions return only the data that a request's sender may see. Pages and the API both get
// through them whatever depends on who owns a thing.
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

/// A contest, with what the sender is to it.
struct VisibleContest {
  const contest::Contest* contest = nullptr;
  contest::Role role = contest::Role::visitor;
  contest::Member member;
};

/// Returns the contests that the sender may know of, oldest first. They belong to `visit.contests`.
std::vector<VisibleContest> visible_contests(Visit& visit);

/// Returns the route's submission. Throws a 404 Denial unless it is the sender's or their team's,
/// or the sender is on the staff of its contest.
contest::Submission visible_submission(const Visit& visit);

/// Returns the submission's result without the details that the sender may not see, or nullopt if
/// there is no result yet. Also updates `submission.summary` to match that result.
std::optional<contest::Result> visible_result(const Visit& visit, contest::Submission& submission);

/// Returns the messages that the sender may read, most recently changed first.
std::vector<contest::Message> visible_messages(const Visit& visit);

/// Returns the problem with this slug, or null if it does not exist or the sender may not see it.
const SiteProblem* visible_problem(const Visit& visit, const std::string& slug);

/// Returns whether the sender may see the problems' tags. Tags are hints, so only an archive shows
/// them before the end, or during a virtual run.
bool shows_tags(const Visit& visit);

/// Returns the standings that the query selects, as the sender may see them.
std::shared_ptr<const Ranking> visible_ranking(const Visit& visit);

/// These two are the steps of visible_ranking(). The second applies the query's `organization` and
/// `group`.
std::shared_ptr<const Ranking> visible_unfiltered_ranking(const Visit& visit);
std::shared_ptr<const Ranking> filtered_by_query(const Visit& visit,
                                                 std::shared_ptr<const Ranking> ranking);

/// The page size of visible_submissions(), which returns one page of the submissions that match the
/// query's filters and that the sender may see.
constexpr std::size_t submissions_per_page = 50;
std::vector<contest::Submission> visible_submissions(const Visit& visit);

/// Returns the user with this id, who must take part in the contest or have been removed from it.
/// Only the staff may ask. Throws a 404 Denial if there is none.
contest::Participant visible_participant(const Visit& visit, contest::Id id);

/// Like visible_participant(), but returns the team of a user who is in one.
contest::Participant visible_student(const Visit& visit, contest::Id id);

/// Returns the grades of all students for the staff, and the sender's own for anybody else. For
/// the staff, the query's `assignment` selects the problems.
Gradebook visible_gradebook(const Visit& visit);

/// Returns the participant's id and e-mail address, or blanks. An owner can enrol anybody, so an
/// owner who is no admin sees them only once the user has taken part of their own accord.
contest::Contact visible_contact(const Visit& visit, const contest::Participant& participant);

}  // namespace arbitro::web
