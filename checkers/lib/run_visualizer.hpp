// The main function of a visualizer. A visualizer is a function
//   GridPicture draw(std::string_view input, std::optional<std::string_view> output)
// that throws for a faulty input, and never for an output.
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

// Prints the SVG for `draw INPUT [OUTPUT]`. Returns the exit status: 0 whatever the output is, or 1
// for a faulty input and 2 for bad arguments, with the reason on stderr.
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
