// Works out how one student's files depend on each other, and so which programs they form.
#pragma once

#include <map>

#include "classroom/source_scan.hpp"
#include "languages/includes.hpp"
#include "model/problem.hpp"

namespace arbitro::classroom {

/// Sources are named by their indices in sources().
class Project {
 public:
  /// `files` are all of the student's files that a program may use, including those of `sources`.
  Project(std::vector<Source> sources, const std::vector<const HandedFile*>& files);

  const std::vector<Source>& sources() const { return sources_; }

  /// Returns `start` and then every source that it needs, directly or through others.
  const std::vector<std::size_t>& reach_of(std::size_t start) const { return reach_[start]; }

  /// Returns whether a source is needed by another that it does not need in turn. Unit tests
  /// do not count.
  bool is_part(std::size_t source) const;

  /// Returns the program that starts at `start`. `driver` is the source whose program `start` is a
  /// part of, or `start` itself. The driver's other parts may be linked with `start` too.
  StudentProgram program_from(std::size_t start, std::size_t driver, const Problem& problem) const;

 private:
  enum class Need { none, possible, certain };

  std::vector<const HandedFile*> files_included_by(const Source& source);
  Need need_between(std::size_t user, std::size_t used) const;
  void find_needs(std::size_t user);
  std::vector<std::size_t> walk_from(std::size_t start, Need weakest) const;
  std::vector<const HandedFile*> data_files_named_by(const std::vector<std::size_t>& sources) const;
  void add_data_files(const std::vector<std::size_t>& sources, const Problem& problem,
                      StudentProgram& program) const;

  std::vector<Source> sources_;
  std::map<Path, const HandedFile*> files_;                   ///< By place.
  std::multimap<std::string, const HandedFile*> data_files_;  ///< By file name.
  languages::IncludeFinder finder_;
  std::map<const HandedFile*, std::vector<std::string>> included_names_;
  /// For each source, the files that it includes, directly or through headers.
  std::vector<std::vector<const HandedFile*>> included_;
  /// For each source, its closeness() to the closest source that has a main function.
  std::vector<std::size_t> closest_main_;
  std::vector<std::vector<std::pair<std::size_t, Need>>> needs_;
  std::vector<std::vector<std::size_t>> reach_;
};

}  // namespace arbitro::classroom
