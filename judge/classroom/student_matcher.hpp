#pragma once

#include "classroom/hand_in.hpp"
#include "classroom/roster_matching.hpp"

namespace arbitro::classroom {

/// Makes a class's list of students, and says which of them each file belongs to. The list has
/// everyone on the roster, and then the authors who are not on it.
class StudentMatcher {
 public:
  /// Fills in `class_work.students`, and adds to its remarks.
  StudentMatcher(const std::set<Author>& authors, const std::optional<Roster>& roster,
                 ClassWork& class_work);

  /// Returns the indices of the students whom an author's files count for. A group has several. An
  /// author who was not given to the constructor has one only if the name fits exactly one student.
  std::vector<std::size_t> students_of(const Author& author) const;

 private:
  void add_listed(const Author& author, const RosterVerdict& verdict);
  void add_unlisted(const Author& author, const RosterVerdict& verdict);
  std::string key_of_unlisted(const Author& author) const;
  void remark_on_unlisted_lookalikes();

  const std::optional<Roster>& roster_;
  ClassWork& class_work_;
  std::map<Author, std::vector<std::size_t>> students_;
  std::set<std::string> shared_names_;  ///< The names that have two ids within one download.
  std::map<std::string, std::set<std::string>> names_by_id_;
  std::map<std::string, std::size_t> unlisted_by_key_;
  std::map<std::string, std::set<std::size_t>> unlisted_by_name_;
  std::map<std::size_t, Author> unlisted_authors_;  ///< The first author of each unlisted student.
};

}  // namespace arbitro::classroom
