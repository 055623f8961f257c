#include "classroom/person_names.hpp"

#include <algorithm>

#include "base/text/name_words.hpp"
#include "base/text/text.hpp"

namespace arbitro::classroom {

std::string given_name_first(const std::string& name) {
  if (std::ranges::count(name, ',') != 1) return name;
  const std::size_t comma = name.find(',');
  return name.substr(comma + 1) + " " + name.substr(0, comma);
}

std::string letters_of(const std::string& name) { return join(unaccented_words(name), ""); }

bool is_like_a_name(const std::string& text) {
  const std::vector<std::string> words = words_of(replace_all(text, "_", " "));
  return words.size() > 1 && std::ranges::all_of(words, [](const std::string& word) {
           return is_capitalised(word) && std::ranges::none_of(word, is_digit);
         });
}

}  // namespace arbitro::classroom
