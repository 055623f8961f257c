#include "typesetting/statement_folder.hpp"

#include <algorithm>
#include <array>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::typesetting {
namespace {

Path real_path(const Path& file) {
  std::error_code missing;
  return canonical(file, missing);
}

bool is_pdf(const Path& file) { return lower_case(file.extension().native()) == ".pdf"; }

bool stays_beneath(const std::string& name) {
  const Path path = Path(name).lexically_normal();
  return !path.empty() && path.is_relative() && *path.begin() != "..";
}

/// An archive's statement often ends by including the editorial, which was added after the contest.
/// `file` is relative to the statement's folder, and the names of its folders count too.
bool is_named_as_editorial(const Path& file) {
  constexpr std::array starts{"solution", "soluzion", "editorial", "tutorial"};
  return std::ranges::any_of(file, [&](const Path& part) {
    const std::string name = lower_case(part.native());
    return name == "reference" ||
           std::ranges::any_of(starts, [&](const char* start) { return name.starts_with(start); });
  });
}

}  // namespace

bool is_image(const Path& file) {
  constexpr std::array images{".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"};
  return std::ranges::count(images, lower_case(file.extension().native())) > 0;
}

bool is_unsafe_in_name(char byte) {
  return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f' || byte == '\\';
}

StatementFolder::StatementFolder(const Problem& problem, const Path& statement)
    : problem_(problem),
      folder_(real_path(absolute(statement).parent_path())),
      is_package_folder_(is_within(real_path(problem.manifest), folder_)) {
  for (const Test& test : problem.tests) {
    std::set<Path>& files = test.is_public ? public_files_ : hidden_files_;
    files.insert({real_path(test.input), real_path(test.answer)});
    for (const auto& [name, file] : test.files) files.insert(real_path(file));
  }
  for (const Path& file : problem.attachments) public_files_.insert(real_path(file));
  for (const Path& file : problem.sample_interactions) public_files_.insert(real_path(file));
}

Path StatementFolder::resolve(const std::string& name) const {
  if (name.starts_with('/') || has_nul(name)) return {};
  Path real = real_path(folder_ / name);
  std::error_code error;
  const bool is_in_package =
      may_link_to(real, {problem_.boundary}) || may_link_to(real, problem_.link_roots);
  return is_regular_file(real, error) && is_in_package ? real : Path();
}

bool StatementFolder::has(const std::string& name) const { return !resolve(name).empty(); }

Path StatementFolder::picture(const std::string& name) const {
  if (!stays_beneath(name) || !is_utf8(name) || std::ranges::any_of(name, is_unsafe_in_name))
    throw RefusedFile("give it a plain name in the statement's folder, or beneath that");
  Path real = resolve(name);
  if (is_pdf(name) ? !is_pdf(real) : !is_image(real))
    throw RefusedFile("the package has no such image");
  if (hidden_files_.contains(real)) throw RefusedFile("it is part of a hidden test");
  // A picture called solution.png usually explains a sample, but a PDF may be a whole editorial.
  const Path relative = real.lexically_relative(folder_);
  if (!public_files_.contains(real) &&
      is_named_as_editorial(is_pdf(real) ? relative : relative.parent_path()))
    throw RefusedFile("its name says that it is a solution");
  return real;
}

Path StatementFolder::text(const std::string& name) const {
  Path real = resolve(name);
  if (real.empty()) throw RefusedFile("the package has no such file");
  if (public_files_.contains(real)) return real;
  if (is_named_as_editorial(real.lexically_relative(folder_)))
    throw RefusedFile("its name says that it is a solution");
  // A CMS task's examples are in the statement's folder, and are often copied as hidden tests.
  if (!is_package_folder_ && is_within(real, folder_)) return real;
  if (hidden_files_.contains(real)) throw RefusedFile("it is part of a hidden test");
  const bool is_latex = real.extension() == ".tex" || real.extension() == ".sty";
  if (is_package_folder_ && is_latex && is_within(real, folder_)) return real;
  throw RefusedFile("it is not in a folder of statements, and is not a sample or an attachment");
}

}  // namespace arbitro::typesetting
