#include "solvers/path/count/layer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "support/mix.hpp"

namespace bishops::paths {
namespace {

constexpr std::size_t states_for_a_shard = 1024;
constexpr std::size_t max_shards = 256;

Word hash_of(const Word* key, std::size_t words) {
  Word hash = 0;
  for (std::size_t i = 0; i < words; ++i) hash = mix64(hash ^ key[i]);
  return hash;
}

std::size_t shards_for(std::size_t states) {
  return std::min(states / states_for_a_shard + 1, max_shards);
}

}  // namespace

std::size_t Layer::states() const {
  std::size_t sum = 0;
  for (const Shard& shard : shards) sum += shard.states;
  return sum;
}

LayerBuilder::LayerBuilder(std::size_t key_words, const Weights& weights,
                           std::size_t expected_states)
    : layer_{key_words, std::vector<Shard>(shards_for(expected_states))},
      weights_(weights),
      record_words_(key_words + weights.words()),
      first_states_(expected_states / layer_.shards.size() / 2),
      locks_(layer_.shards.size()) {}

Word* LayerBuilder::home(Shard& shard, Word hash, std::size_t capacity) const {
  return shard.records.data() +
         static_cast<std::size_t>(uint128{hash << 32} * capacity >> 64) * record_words_;
}

Word* LayerBuilder::find(Shard& shard, const Word* key, Word* from) const {
  const Word* const end = shard.records.data() + shard.records.size();
  for (Word* record = from;;) {
    Word difference = 0;
    for (std::size_t i = 0; i < layer_.key_words; ++i) difference |= record[i] ^ key[i];
    if (difference == 0 || record[0] == 0) return record;
    record += record_words_;
    if (record == end) record = shard.records.data();
  }
}

void LayerBuilder::make_room(Shard& shard, std::size_t states) const {
  if (4 * states * record_words_ <= 3 * shard.records.size()) return;
  const std::size_t capacity = 2 * std::max(states, first_states_) + 1;
  const std::vector<Word> old =
      std::exchange(shard.records, std::vector<Word>(capacity * record_words_));
  for (std::size_t at = 0; at < old.size(); at += record_words_) {
    if (old[at] == 0) continue;
    Word* const start = home(shard, hash_of(&old[at], layer_.key_words), capacity);
    std::copy_n(&old[at], record_words_, find(shard, &old[at], start));
  }
}

LayerBuilder::Inbox::Inbox(LayerBuilder& builder)
    : builder_(builder),
      key_words_(builder.layer_.key_words),
      waiting_(builder.locks_.size()),
      letters_(batch * waiting_.size()),
      keys_(letters_.size() * key_words_) {}

void LayerBuilder::Inbox::add(const Word* key, const Word* weight, std::int64_t factor) {
  const Word hash = hash_of(key, key_words_);
  const std::size_t shard = (hash >> 32) * waiting_.size() >> 32;
  const std::size_t place = shard * batch + waiting_[shard];
  letters_[place] = {hash, weight, factor};
  for (std::size_t i = 0; i < key_words_; ++i) keys_[place * key_words_ + i] = key[i];
  if (++waiting_[shard] == batch) deliver(shard);
}

void LayerBuilder::Inbox::flush() {
  for (std::size_t shard = 0; shard < waiting_.size(); ++shard) {
    if (waiting_[shard] != 0) deliver(shard);
  }
}

void LayerBuilder::Inbox::deliver(std::size_t index) {
  const std::size_t count = std::exchange(waiting_[index], 0);
  const std::scoped_lock lock(builder_.locks_[index]);
  Shard& shard = builder_.layer_.shards[index];
  builder_.make_room(shard, shard.states + count);
  const std::size_t capacity = shard.records.size() / builder_.record_words_;
  std::array<Word*, batch> homes;
  for (std::size_t i = 0; i < count; ++i) {
    homes[i] = builder_.home(shard, letters_[index * batch + i].hash, capacity);
    __builtin_prefetch(homes[i]);
    __builtin_prefetch(homes[i] + builder_.record_words_);
  }
  std::size_t added = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Letter& letter = letters_[index * batch + i];
    const Word* const key = &keys_[(index * batch + i) * key_words_];
    Word* const record = builder_.find(shard, key, homes[i]);
    added += record[0] == 0 ? 1 : 0;
    for (std::size_t word = 0; word < key_words_; ++word) record[word] = key[word];
    builder_.weights_.add_product(record + key_words_, letter.weight, letter.factor);
  }
  shard.states += added;
}

}  // namespace bishops::paths
