#include "solvers/path/count/fragment_state.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace bishops::paths {
namespace {

constexpr unsigned bits_in_list = 16;
constexpr unsigned entries_in_word = 64 / bits_in_list;
// Sorting a list takes longer than filling a few more words.
constexpr std::size_t words_worth_a_sort = 2;
constexpr std::size_t max_field_words = 1000;

unsigned bits_for(std::int64_t most) {
  return std::bit_width(static_cast<Word>(most));
}

Word low_bits(Word word, unsigned bits) {
  return word & ((Word{1} << bits) - 1);
}

}  // namespace

StateCodec::StateCodec(const StateBounds& bounds)
    : ports_(bounds.ends.size()),
      places_shift_(1 + bits_for(bounds.counters.used)),
      header_bits_(places_shift_ + bits_for(bounds.counters.places)) {
  const std::size_t list_words = 1 + (bounds.fragments + entries_in_word - 1) / entries_in_word;
  const std::size_t most_field_words = std::min(list_words + words_worth_a_sort, max_field_words);
  if (ports_ * ports_ / 2 <= 64 * most_field_words) lay_out_fields(bounds);
  is_list_ = words_ == 0 || words_ > most_field_words;
  if (is_list_) words_ = list_words;
}

void StateCodec::lay_out_fields(const StateBounds& bounds) {
  bit_of_.resize(ports_ * ports_);
  field_at_.resize(header_bits_);
  for (std::size_t first = 0; first < ports_; ++first) {
    for (std::size_t second = first; second < ports_; ++second) {
      const std::uint32_t most = first == second
                                     ? bounds.ends[first] / 2
                                     : std::min(bounds.ends[first], bounds.ends[second]);
      const unsigned width = bits_for(std::min(most, bounds.fragments));
      if (width == 0) continue;
      if (field_at_.size() % 64 + width > 64) field_at_.resize(field_at_.size() / 64 * 64 + 64);
      const std::size_t bit = field_at_.size();
      bit_of_[first * ports_ + second] = bit_of_[second * ports_ + first] =
          static_cast<std::uint16_t>(bit);
      field_at_.resize(bit + width,
                       {static_cast<Port>(first), static_cast<Port>(second),
                        static_cast<std::uint8_t>(bit % 64), static_cast<std::uint8_t>(width)});
    }
  }
  words_ = (field_at_.size() + 63) / 64;
}

void StateCodec::encode_list(std::span<const Strand> strands, const Port* renamed,
                             Word* key) const {
  thread_local std::vector<std::uint16_t> entries;
  entries.clear();
  for (const Strand& strand : strands) {
    const auto [low, high] = std::minmax(renamed[strand.first], renamed[strand.second]);
    entries.insert(entries.end(), strand.count,
                   static_cast<std::uint16_t>(low * max_ports + high + 1));
  }
  std::ranges::sort(entries);
  for (std::size_t i = 0; i < entries.size(); ++i) {
    key[1 + i / entries_in_word] |= Word{entries[i]} << i % entries_in_word * bits_in_list;
  }
}

Counters StateCodec::decode(const Word* key, std::vector<Strand>& strands) const {
  strands.clear();
  Word previous = 0;
  for (std::size_t word = is_list_ ? 1 : 0; word < words_; ++word) {
    for (Word rest = word == 0 ? key[0] >> header_bits_ << header_bits_ : key[word]; rest != 0;) {
      if (is_list_) {
        const Word entry = low_bits(rest, bits_in_list);
        if (entry != std::exchange(previous, entry)) {
          strands.push_back({static_cast<Port>((entry - 1) / max_ports),
                             static_cast<Port>((entry - 1) % max_ports)});
        }
        ++strands.back().count;
        rest >>= bits_in_list;
      } else {
        const Field& field = field_at_[64 * word + std::countr_zero(rest)];
        const Word count = low_bits(rest >> field.shift, field.width);
        strands.push_back({field.first, field.second, static_cast<std::uint32_t>(count)});
        rest -= count << field.shift;
      }
    }
  }
  return {static_cast<std::int64_t>(low_bits(key[0], places_shift_) >> 1),
          static_cast<std::int64_t>(low_bits(key[0], header_bits_) >> places_shift_)};
}

}  // namespace bishops::paths
