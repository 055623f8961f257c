// The input is EXTENSION|SOURCE|SOURCE. The two sources are compared for similarity, and the first
// is mutated as `strengthen` would.

#include <algorithm>

#include "base/text/text.hpp"
#include "languages/lexicon_file.hpp"
#include "similarity/comparison.hpp"
#include "strengthening/schema.hpp"
#include "target.hpp"

namespace fuzz {
namespace {

namespace similarity = arbitro::similarity;
namespace strengthening = arbitro::strengthening;

const arbitro::Lexicons& lexicons() {
  static const std::vector<arbitro::Path> files{ARBITRO_SOURCE_DIR
                                                "/judge/languages/languages.yaml"};
  static const arbitro::Lexicons all =
      arbitro::languages::read_lexicons(files, arbitro::languages::read_language_table(files));
  return all;
}

std::ptrdiff_t line_ends_in(std::string_view text) { return std::ranges::count(text, '\n'); }

void check_tokens(const similarity::SourceFile& file) {
  const std::string_view text = file.text;
  std::size_t string_end = 0;
  for (const similarity::Token& token : similarity::tokenize(file).tokens) {
    const std::size_t begin = token.text.data() - text.data();
    require(!token.text.empty() && begin + token.text.size() <= text.size(),
            "a token is part of the source");
    if (begin < string_end) continue;
    require(token.line == 1 + line_ends_in(text.substr(0, begin)), "a token knows its line");
    if (token.kind == similarity::Token::Kind::string) string_end = begin + token.text.size();
  }
}

void check_mutations(const similarity::SourceFile& file, strengthening::Dialect dialect) {
  const std::vector<strengthening::Mutation> mutations = strengthening::mutations_of(file, dialect);
  std::set<std::size_t> chosen;
  for (std::size_t index = 0; index < mutations.size(); ++index) {
    const strengthening::Mutation& mutation = mutations[index];
    require(mutation.begin < mutation.end && mutation.end <= file.text.size(),
            "a mutation changes part of the source");
    if (mutation.form != strengthening::Mutation::Form::declaration) chosen.insert(index);
  }
  if (dialect == strengthening::Dialect::python) return;
  const std::string schema = strengthening::schema_of(file.text, dialect, mutations, chosen);
  std::string_view rest = schema;
  for (const char byte : file.text) {
    const std::size_t found = rest.find(byte);
    require(found != std::string_view::npos, "a schema only adds to the source");
    rest.remove_prefix(found + 1);
  }
}

void check_comparison(const similarity::ClassSources& sources) {
  const arbitro::Similarities result = similarity::compare(sources, {.minimum = 0});
  for (const arbitro::Similarities::Pair& pair : result.pairs)
    require(pair.similarity >= 0 && pair.similarity <= 1, "a similarity is from 0 to 1");
}

}  // namespace

void try_input(std::string_view input) {
  const std::string name = "main." + std::string(take_until(input, '|'));
  const arbitro::Lexicon* lexicon = lexicons().find(name);
  if (lexicon == nullptr) return;
  // The second source is cut at the last '|', so that the first can have that operator.
  const std::size_t cut = std::min(input.rfind('|'), input.size());
  similarity::ClassSources sources;
  for (const std::string_view bytes : {input.substr(0, cut), input.substr(cut)}) {
    const auto file = similarity::decode_source(name, bytes, *lexicon, sources.skipped);
    if (!file) return;
    check_tokens(*file);
    const auto dialect = strengthening::dialect_of(name);
    if (dialect && sources.authors.empty()) check_mutations(*file, *dialect);
    sources.add({sources.authors.size(), {*file}});
    sources.authors.emplace_back();
  }
  check_comparison(sources);
}

}  // namespace fuzz
