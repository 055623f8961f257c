// Provides the body of main() for a visualizer. A visualizer is a function with this signature:
//   GridPicture draw(std::string_view input, std::optional<std::string_view> output)
// The function throws if the input is invalid, but must never throw because of the output.
#pragma once

#include <cstdio>
#include <exception>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "grid_picture.hpp"
#include "whole_file.hpp"

namespace arbitro {
namespace detail {

template <class Draw>
GridPicture draw_files(Draw& draw, const char* input_path, const char* output_path) {
  const WholeFile input(input_path);
  if (!input.problem().empty()) throw std::runtime_error("it " + input.problem());
  if (output_path == nullptr) return draw(input.text(), std::optional<std::string_view>());
  const WholeFile output(output_path);
  if (output.problem().empty()) return draw(input.text(), std::optional(output.text()));
  GridPicture picture = draw(input.text(), std::optional<std::string_view>());
  picture.complain("the output " + output.problem());
  return picture;
}

}  // namespace detail

// Handles the command line `draw INPUT [OUTPUT]` and prints the SVG to stdout. Returns the exit
// status: 0 on success, even if the output is wrong; 1 for an invalid input; or 2 for bad
// arguments. The reason for a failure goes to stderr.
template <class Draw>
int run_visualizer(int argc, const char* const* argv, Draw draw) {
  if (argc != 2 && argc != 3) {
    std::fputs("usage: draw INPUT [OUTPUT]\n", stderr);
    return 2;
  }
  try {
    const std::string svg = detail::draw_files(draw, argv[1], argc == 3 ? argv[2] : nullptr).svg();
    if (std::fputs(svg.c_str(), stdout) >= 0 && std::fflush(stdout) == 0) return 0;
    std::perror("cannot write the picture");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "cannot draw the input: %s\n", error.what());
  }
  return 1;
}

}  // namespace arbitro
