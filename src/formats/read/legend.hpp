// What each character of a grid file means.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>

#include "bishops/formats.hpp"

namespace bishops {

enum class Role : std::uint8_t {
  cell,
  stranger,   ///< stands where a cell would, and has no meaning
  space,      ///< any blank but a tab
  delimiter,  ///< ends a field: a comma, a semicolon, a tab or a bar
  quote,
  nothing,  ///< takes no room, as a variation selector does
};

/// The bar of ASCII, or an upright of box drawing.
inline bool is_bar(char32_t character) {
  return character == '|' || character == U'│' || character == U'┃' || character == U'║';
}

class Legend {
 public:
  /// The user's symbols take the place of the standard ones. Either case of a letter serves,
  /// unless the user gives the two cases different meanings.
  Legend(const GridSymbols& symbols, Piece piece);

  std::optional<Content> meaning(char32_t character) const {
    return character < ascii_size ? ascii_meanings_[character] : other_meaning(character);
  }
  /// A character with a meaning is a cell, whatever else it could have been.
  Role role(char32_t character) const {
    return character < ascii_size ? ascii_roles_[character] : find_role(character);
  }

  /// Then a number is never a label, and may be a row.
  bool uses_digits() const { return uses_digits_; }
  /// Then spaces and empty fields are cells.
  bool uses_blanks() const { return meaning(' ').has_value(); }
  const GridSymbols& given() const { return given_; }
  Piece piece() const { return piece_; }

 private:
  static constexpr char32_t ascii_size = 128;

  void define(char32_t character, Content content);
  std::optional<Content> other_meaning(char32_t character) const;
  Role find_role(char32_t character) const;

  GridSymbols given_;
  Piece piece_;
  std::array<std::optional<Content>, ascii_size> ascii_meanings_;
  std::array<Role, ascii_size> ascii_roles_{};
  std::map<char32_t, Content> other_meanings_;
  bool uses_digits_ = false;
};

/// The ends of messages that say how to extend the legend. They ask for no option that was given.
std::string advice_on_blanks(const Legend& legend);
std::string advice_on_symbol(const Legend& legend, char32_t symbol);

}  // namespace bishops
