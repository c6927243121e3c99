// The states between two steps of a sweep, each with its weight. Threads fill it together.
#pragma once

#include <cstddef>
#include <mutex>
#include <tuple>
#include <vector>

#include "solvers/path/count/weights.hpp"

namespace bishops::paths {

/// A hash table with linear probing. A record is a key and then a weight. Every key has its lowest
/// bit set, so that 0 marks a free record.
struct Shard {
  std::vector<Word> records;
  std::size_t states = 0;

  auto fields() { return std::tie(records, states); }
};

struct Layer {
  std::size_t key_words = 1;
  /// The high bits of a key's hash choose its shard. Each grows alone, so that growing needs little
  /// memory, and is freed as soon as the next layer has read it.
  std::vector<Shard> shards;

  std::size_t states() const;
  auto fields() { return std::tie(key_words, shards); }
};

/// A layer while it is filled.
class LayerBuilder {
 public:
  LayerBuilder(std::size_t key_words, const Weights& weights, std::size_t expected_states);

  Layer finish() && { return std::move(layer_); }

  /// One thread's additions. They wait until a shard has several, which then take its lock once and
  /// fetch their records from memory side by side.
  class Inbox {
   public:
    explicit Inbox(LayerBuilder& builder);

    /// Adds `weight` × `factor` to the state. `weight` must last until the next `flush`.
    void add(const Word* key, const Word* weight, std::int64_t factor);
    void flush();

   private:
    static constexpr std::size_t batch = 32;

    struct Letter {
      Word hash = 0;
      const Word* weight = nullptr;
      std::int64_t factor = 0;
    };

    void deliver(std::size_t index);

    LayerBuilder& builder_;
    std::size_t key_words_;
    std::vector<std::size_t> waiting_;
    std::vector<Letter> letters_;
    std::vector<Word> keys_;
  };

 private:
  Word* home(Shard& shard, Word hash, std::size_t capacity) const;
  /// The key's record, or the free one where it belongs.
  Word* find(Shard& shard, const Word* key, Word* from) const;
  void make_room(Shard& shard, std::size_t states) const;

  Layer layer_;
  Weights weights_;
  std::size_t record_words_;
  std::size_t first_states_;  ///< that a shard has room for
  std::vector<std::mutex> locks_;
};

}  // namespace bishops::paths
