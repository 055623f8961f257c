#include "grading/library_protocol.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "model/wording.hpp"

namespace arbitro::grading {
namespace {

std::string macro_for(Protocol protocol) {
  return "ARBITRO_PROTOCOL_" + upper_case(to_string(protocol));
}

/// The value is empty so that a header may also define the macro itself.
std::string flag_for(Protocol protocol) { return "-D" + macro_for(protocol) + "="; }

/// Returns whether the parenthesis at the start of `code` closes at the end of a statement.
bool call_ends_statement(std::string_view code) {
  int depth = 0;
  for (std::size_t i = 0; i < code.size(); ++i) {
    const std::string_view rest = code.substr(i);
    if (rest.starts_with("'('") || rest.starts_with("')'") || rest.starts_with("'\"'")) {
      i += 2;
    } else if (code[i] == '"') {
      for (++i; i < code.size() && code[i] != '"'; ++i) i += code[i] == '\\' ? 1 : 0;
    } else if (code[i] == '(') {
      ++depth;
    } else if (code[i] == ')' && --depth == 0) {
      return rest.starts_with(");");
    }
  }
  return false;
}

}  // namespace

bool returns_library_result(const std::string& source) {
  std::string code;
  for (const std::string& line : split(source, '\n')) {
    const std::size_t comment = line.find("//");
    const bool is_quoted = line.find('"') < comment && line.find('"', comment) != std::string::npos;
    code += is_quoted ? line : line.substr(0, comment);
  }
  std::erase_if(code, is_blank);
  code = replace_all(code, "arbitro::", "");
  constexpr std::string_view arguments = "(argc,argv,";
  return std::ranges::any_of(
      std::array{"checker", "validator", "interactor"}, [&](const char* role) {
        const std::string call = std::string("returnrun_") + role;
        const std::size_t at = code.find(call + std::string(arguments));
        return at != std::string::npos && call_ends_statement(code.substr(at + call.size()));
      });
}

void select_library_protocol(Protocol protocol, languages::Sources& sources) {
  if (protocol == Protocol::testlib || !sources.texts.contains("judge_protocol.hpp")) return;
  if (contains(sources.texts.at(sources.first_file_name), "#define ARBITRO_PROTOCOL_")) return;
  if (std::ranges::none_of(sources.texts,
                           [](const auto& file) { return returns_library_result(file.second); }))
    return;
  sources.flags.push_back(flag_for(protocol));
}

bool selects_library_protocol(Protocol protocol, const languages::Sources& sources) {
  return std::ranges::count(sources.flags, flag_for(protocol)) > 0;
}

std::string library_protocol_line(Protocol protocol) {
  return "#define " + macro_for(protocol) + "\n";
}

}  // namespace arbitro::grading
