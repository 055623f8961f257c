// The part of `gradebook` that fills in the roster, if that came from Moodle or Canvas.
//
// Such a file may also serve as a mere class list. So if it cannot take the grades, that is only a
// remark, unless --column shows that the teacher wants it filled in. The exception is a complete
// worksheet with one download from another assignment, which is most likely a mistake.
#pragma once

#include "classroom/hand_in.hpp"
#include "cli/options.hpp"
#include "lms/grade_sheet.hpp"

namespace arbitro::cli {

/// The options --column and --roster-only.
struct LmsOptions {
  std::string column;
  bool roster_only = false;

  void declare(OptionList& options);
};

class LmsUpload {
 public:
  /// Reads `roster`, which may be empty, and changes no file. Throws UsageError or PackageError in
  /// the cases above. `class_work` must outlive this object.
  LmsUpload(const LmsOptions& options, std::string roster, const LegacyEncoding& encoding,
            const classroom::ClassWork& class_work);

  /// Throws UsageError if the files cannot be written in `folder`. Call this before grading.
  void check_destinations(const Path& folder);

  /// Writes the files, once the students' pages are in `folder`, and adds to the book's remarks.
  /// The book's students must be those of the class's work, in the same order.
  void write(const Path& folder, Gradebook& book);

  /// Returns how to upload what was written, or "" if nothing was.
  const std::string& instructions() const { return instructions_; }

 private:
  void read_sheet(const LmsOptions& options, const LegacyEncoding& encoding);
  void check_assignment(const lms::GradeSheet& sheet);
  std::map<std::string, std::string> filled_files(const lms::GradeSheet& sheet, const Path& folder,
                                                  const Gradebook& book);
  void decline(const std::string& reason);

  std::string roster_;
  const classroom::ClassWork& class_work_;
  std::optional<lms::GradeSheet> sheet_;
  bool is_declined_ = false;
  std::vector<std::string> remarks_;
  std::string instructions_;
};

}  // namespace arbitro::cli
