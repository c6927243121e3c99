#include "formats/read/legend.hpp"

#include "formats/read/text.hpp"
#include "support/errors.hpp"

namespace bishops {

Legend::Legend(const GridSymbols& symbols, Piece piece) : given_(symbols), piece_(piece) {
  std::map<char32_t, Content> chosen;
  for (const auto& [text, content] : {std::pair(symbols.free, Content::free),
                                      {symbols.holes, Content::hole},
                                      {symbols.walls, Content::wall},
                                      {symbols.bishops, Content::bishop},
                                      {symbols.absent, Content::outside}}) {
    for (const char32_t character : characters_of(text)) {
      if (is_zero_width(character)) continue;  // an emoji brings its variation selector along
      if (chosen.emplace(character, content).first->second != content) {
        throw_bad_input("the symbol {} is given two meanings", quote(to_utf8({&character, 1})));
      }
    }
  }
  define('.', Content::free);
  define('#', Content::wall);
  for (const char32_t hole : {U'o', U'O'}) define(hole, Content::hole);
  define('^', Content::outside);
  for (const char32_t placed : std::u32string_view(piece == Piece::rook ? U"Rr♖♜" : U"Bb♗♝"))
    define(placed, Content::bishop);
  constexpr char32_t case_bit = 'a' ^ 'A';
  for (const auto& [character, content] : chosen) {
    if (is_letter(character)) define(character ^ case_bit, content);
  }
  for (const auto& [character, content] : chosen) define(character, content);
  for (char32_t character = 0; character < ascii_size; ++character) {
    ascii_roles_[character] = find_role(character);
  }
}

void Legend::define(char32_t character, Content content) {
  if (is_digit(character)) uses_digits_ = true;
  if (character < ascii_size) {
    ascii_meanings_[character] = content;
  } else {
    other_meanings_[character] = content;
  }
}

std::optional<Content> Legend::other_meaning(char32_t character) const {
  const auto found = other_meanings_.find(character);
  return found == other_meanings_.end() ? std::nullopt : std::optional(found->second);
}

Role Legend::find_role(char32_t character) const {
  if (meaning(character)) return Role::cell;
  if (character == ',' || character == ';' || character == '\t' || is_bar(character))
    return Role::delimiter;
  if (character == '"') return Role::quote;
  if (is_zero_width(character)) return Role::nothing;
  return is_blank(character) ? Role::space : Role::stranger;
}

std::string advice_on_blanks(const Legend& legend) {
  return legend.given().free.empty() ? "add --free ' '" : "put a space among the free symbols";
}

std::string advice_on_symbol(const Legend& legend, char32_t symbol) {
  const GridSymbols& given = legend.given();
  std::vector<std::string_view> options;
  for (const auto& [option, symbols] : {std::pair("--free", &given.free),
                                        {"--holes", &given.holes},
                                        {"--walls", &given.walls},
                                        {"--bishops", &given.bishops}}) {
    if (symbols->empty()) options.emplace_back(option);
  }
  if (options.empty()) return "add others to the symbols that you gave";
  const std::string_view example = given.walls.empty() ? "--walls" : options.front();
  std::string list(options.front());
  for (std::size_t index = 1; index < options.size(); ++index) {
    list.append(index + 1 < options.size() ? ", " : " or ").append(options[index]);
  }
  return fmt::format("{}say what {} mean with {}, such as {} {}",
                     options.size() < 4 ? "add others to the symbols that you gave, or " : "",
                     options.size() < 4 ? "they" : "others", list, example,
                     quote(to_utf8({&symbol, 1})));
}

}  // namespace bishops
