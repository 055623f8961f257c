#include "formats/polygon/package.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/lines.hpp"
#include "formats/polygon/descriptor.hpp"

namespace arbitro::formats {
namespace {

std::optional<ResultConstraint> constraint_for(std::string_view tag) {
  using enum Verdict;
  if (tag == "main" || tag == "accepted") return ResultConstraint{.permitted = {AC, PA}};
  if (tag == "rejected") return ResultConstraint{.required = {PA, WA, TLE, MLE, OLE, RTE}};
  if (tag == "wrong-answer" || tag == "presentation-error")
    return ResultConstraint{.permitted = {AC, PA, WA}, .required = {PA, WA}};
  if (tag == "time-limit-exceeded")
    return ResultConstraint{.permitted = {AC, PA, TLE}, .required = {TLE}};
  if (tag == "time-limit-exceeded-or-accepted") return ResultConstraint{.permitted = {AC, PA, TLE}};
  if (tag == "memory-limit-exceeded")
    return ResultConstraint{.permitted = {AC, PA, MLE}, .required = {MLE}};
  if (tag == "time-limit-exceeded-or-memory-limit-exceeded")
    return ResultConstraint{.permitted = {AC, PA, TLE, MLE}, .required = {TLE, MLE}};
  return std::nullopt;
}

void read_solutions(const PolygonDescriptor& descriptor, Problem& problem) {
  const pugi::xml_node solutions = descriptor.root().child("assets").child("solutions");
  for (const pugi::xml_node node : solutions.children("solution")) {
    const std::string tag = node.attribute("tag").value();
    auto constraint = constraint_for(tag);
    if (!constraint) {
      problem.setter_warnings.push_back(descriptor.origin_of(node).diagnose(
          fmt::format("{} is not tried, since it is tagged {}",
                      node.child("source").attribute("path").value(), quoted_excerpt(tag)),
          ""));
    } else if (auto program = descriptor.program_of(node)) {
      constraint->tests = every_test(problem);
      problem.solutions.insert(
          tag == "main" ? problem.solutions.begin() : problem.solutions.end(),
          {*program, {.label = tag, .constraints = {*constraint}, .may_fail = tag != "main"}});
    }
  }
  if (!has_model_solution(problem) &&
      std::ranges::any_of(problem.tests, [](const Test& test) { return test.answer.empty(); })) {
    descriptor.add_error(descriptor.root(),
                         "answers are missing, and there is no main solution to write them",
                         "export a full package");
  }
}

/// Builds harnesses from the resource files that are marked for use by solutions. Each such file is
/// a grader or a grader's header.
void read_harnesses(const PolygonDescriptor& descriptor, Problem& problem) {
  for (const pugi::xml_node node :
       descriptor.root().child("files").child("resources").children("file")) {
    if (!node.child("assets").find_child_by_attribute("asset", "name", "solution")) continue;
    const Path path = descriptor.resolve_path(node, node.attribute("path").value());
    if (!is_file(path))
      descriptor.add_error(node, "this file is missing", "export the package again");
    for (const std::string& types : split(node.attribute("for-types").value(), ';')) {
      std::string language = types.substr(0, types.find_first_of(".*0123456789"));
      if (language == "delphi") language = "pas";
      auto harness = std::ranges::find(problem.harnesses, language, &Harness::language);
      if (harness == problem.harnesses.end())
        harness = problem.harnesses.insert(harness,
                                           {.language = language, .submission_stem = "solution"});
      harness->files[path.filename()] = path;
      if (node.attribute("main").as_bool() ||
          (lower_case(path.stem().native()) == "grader" && may_be_source(path)))
        harness->entry = path.filename();
    }
  }
}

void read_limits(const PolygonDescriptor& descriptor, pugi::xml_node testset, Problem& problem) {
  const auto time = parse_time_limit(std::string(trim(testset.child_value("time-limit"))) + "ms");
  const Bytes memory = testset.child("memory-limit").text().as_llong();
  if (!time || memory < mebibyte || memory > 1024 * gibibyte) {
    descriptor.add_error(testset, "the time-limit or the memory-limit is missing or absurd",
                         "give milliseconds and bytes");
  }
  problem.limits = {.time = time.value_or(Duration()), .memory = memory, .output = 256 * mebibyte};
  const pugi::xml_node judging = testset.parent();
  for (const auto& [name, file] : {std::pair("input-file", &problem.io.input_file),
                                   {"output-file", &problem.io.output_file}}) {
    *file = judging.attribute(name).value();
    if (*file == "stdin" || *file == "stdout") file->clear();
    if (!file->empty() && !is_plain_name(*file))
      descriptor.add_error(judging, fmt::format("{} is not a plain file name", name), "");
  }
  if (judging.attribute("run-count").as_int(1) != 1) {
    descriptor.add_error(judging, "a Polygon problem that runs the solution twice is not supported",
                         "write it as a multi-pass problem");
  }
}

void read_texts(const PolygonDescriptor& descriptor, Problem& problem) {
  const pugi::xml_node root = descriptor.root();
  if (const std::string name = root.attribute("short-name").value(); is_plain_name(name))
    problem.name = name;
  const pugi::xml_node english =
      root.child("names").find_child_by_attribute("name", "language", "english");
  problem.title = (english.empty() ? root.child("names").child("name") : english)
                      .attribute("value")
                      .as_string(problem.name.c_str());
  const auto add = [&](pugi::xml_node node, std::vector<Path>& paths) {
    if (const Path path = descriptor.resolve_path(node, node.attribute("path").value());
        is_file(path))
      paths.push_back(path);
  };
  for (const pugi::xml_node node : root.child("statements").children("statement"))
    add(node, problem.statements);
  for (const pugi::xml_node node : root.child("files").child("attachments").children("file"))
    add(node, problem.attachments);
}

}  // namespace

bool is_polygon_package(const Path& root) { return is_file(root / "problem.xml"); }

Problem read_polygon_package(const Path& root, const std::vector<Path>& shared) {
  ForeignFolder folder(root, shared);
  const PolygonDescriptor descriptor(folder);
  Problem problem = folder.start("Polygon", root / "problem.xml");
  problem.folders.push_back(root / "files");
  read_texts(descriptor, problem);

  const pugi::xml_node judging = descriptor.root().child("judging");
  pugi::xml_node testset = judging.find_child_by_attribute("testset", "name", "tests");
  if (!testset) testset = judging.child("testset");
  if (!testset)
    throw PackageError(descriptor.origin_of(descriptor.root())
                           .diagnose("there is no <testset>", "export the package again"));
  for (const pugi::xml_node other : judging.children("testset")) {
    if (other == testset) continue;
    problem.warnings.push_back(descriptor.origin_of(other).diagnose(
        "the testset " + quoted_excerpt(other.attribute("name").value()) + " is not used", ""));
  }
  read_limits(descriptor, testset, problem);

  const pugi::xml_node assets = descriptor.root().child("assets");
  problem.checker = descriptor.program_of(assets.child("checker"));
  problem.interactor = descriptor.program_of(assets.child("interactor"));
  if (problem.interactor) problem.type = TaskType::interactive;
  if (!assets.child("checker"))
    descriptor.add_error(descriptor.root(), "there is no <checker>",
                         "choose one in Polygon, and export the package again");
  if (const pugi::xml_node scorer = assets.child("scorer"))
    descriptor.add_error(scorer, "a scorer is not supported", "");
  for (const pugi::xml_node holder : {assets, assets.child("validators")}) {
    for (const pugi::xml_node node : holder.children("validator")) {
      if (auto validator = descriptor.program_of(node)) problem.validators.push_back(*validator);
      read_polygon_self_tests(descriptor, node, problem);
    }
  }
  read_polygon_self_tests(descriptor, assets.child("checker"), problem);
  read_polygon_tests(descriptor, testset, problem);
  read_harnesses(descriptor, problem);
  read_solutions(descriptor, problem);
  folder.throw_if_any();
  return problem;
}

}  // namespace arbitro::formats
