// Gathers what a booklet prints of one problem.
#pragma once

#include "grading/jury_programs.hpp"

namespace arbitro::booklet {

/// Either side may be empty. A dialogue has only `input`.
struct PrintedSample {
  std::string input;
  std::string answer;
  bool is_dialogue = false;
  bool is_cut = false;  ///< The sample is too long to print, and this is its start.
};

struct Chapter {
  std::string label;
  std::string title;
  std::string language;
  const Problem* problem = nullptr;
  std::optional<Duration> time_limit;  ///< Absent if it is derived, and the booklet is a draft.
  std::string html;                    ///< Sanitised, with its pictures as data URLs.
  /// The data URLs of the pages of a PDF statement, which replace `html` and `samples`.
  std::vector<std::string> pages;
  std::vector<PrintedSample> samples;  ///< Those that the statement does not print itself.
};

struct ChapterOptions {
  std::string language;   ///< If empty, the problem's default statement is used.
  bool is_draft = false;  ///< If set, none of the problem's programs is run.
};

/// The statement's source is used if it renders without a warning, so that the problems look alike.
/// Otherwise a PDF that the package ships is preferred. Throws PackageError if the problem has no
/// statement that can be printed. The chapter's label is left empty.
Chapter make_chapter(grading::JuryPrograms& jury, const ChapterOptions& options, Progress& progress,
                     std::vector<Diagnostic>& warnings);

}  // namespace arbitro::booklet
