#include "bishops/sequence.hpp"

#include <algorithm>

#include "solvers/sequence/catalogue.hpp"
#include "support/errors.hpp"
#include "support/job.hpp"
#include "support/out_of_memory.hpp"

namespace bishops {
namespace {

/// Where a term stands: its board, and how many of that board's terms come before it.
struct TermPlace {
  TermPlace(const oeis::Question& question, std::uint64_t index, const Job& job) : n(index) {
    if (!question.is_triangle()) return;
    before = index - question.offset;
    for (n = question.offset; before >= question.terms_of(n); job.check())
      before -= question.terms_of(n++);
  }

  std::uint64_t n;
  std::uint64_t before = 0;
};

}  // namespace

struct Sequence::State {
  State(oeis::Question asked, const Options& given)
      : question(std::move(asked)),
        entry(question.entry()),
        options(given),
        job(given),
        index(question.offset) {}

  Table& table_at_index() {
    if (table && table_index == index) return *table;
    const Options left = with_time_left(options, job);
    const TermPlace place(question, index, job);
    Table fresh(question.table_from(place.n), left);
    for (std::uint64_t skipped = 0; skipped < place.before; ++skipped) fresh.skip();
    table_index = index;
    return table.emplace(std::move(fresh));
  }

  Term next() {
    job.check();
    const std::optional<TableRow> row = table_at_index().next();
    if (!row || !row->values[0]) throw_failed_check("{} has no term {}", entry.id, index);
    ++table_index;
    if (question.counts_lone_cell && question.boards.at(index).cell_count() == 1)
      return {index++, 1};
    return {index++, row->values[0].value_or(0)};
  }

  oeis::Question question;
  SequenceEntry entry;
  Options options;
  Job job;
  std::uint64_t index;
  std::optional<Table> table;
  std::uint64_t table_index = 0;  ///< of its next row
};

Sequence::Sequence(std::string_view id, const Options& options) try
    : state_(std::make_unique<State>(oeis::find_question(id), options)) {
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}
Sequence::Sequence(Sequence&&) noexcept = default;
Sequence& Sequence::operator=(Sequence&&) noexcept = default;
Sequence::~Sequence() = default;

const SequenceEntry& Sequence::entry() const {
  return state_->entry;
}

std::uint64_t Sequence::index() const {
  return state_->index;
}

void Sequence::skip_to(std::uint64_t index) {
  if (index < state_->index) {
    throw_bad_input("cannot go back to term {}; the next is term {}", index, state_->index);
  }
  state_->index = index;
}

Term Sequence::next() try { return state_->next(); } catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

std::string explain_sequence(std::string_view id, std::uint64_t terms) try {
  const oeis::Question question = oeis::find_question(id);
  const std::uint64_t last = question.offset + std::max<std::uint64_t>(terms, 1) - 1;
  return question.command(TermPlace(question, last, Job()).n);
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

std::vector<Integer> sequence(std::string_view id, std::uint64_t terms,
                              const Options& options) try {
  Sequence source(id, options);
  const Job job(options);
  std::vector<Integer> values;
  double bytes = 0;
  while (values.size() < terms) {
    values.push_back(source.next().value);
    // The terms to come are taken to be as long as this one.
    const double each = 64 + 8 * static_cast<double>(values.back().words().size());
    bytes += each;
    if (values.size() % 256 == 1) {
      job.require_memory(bytes + each * static_cast<double>(terms - values.size()),
                         "holding the terms", "ask for fewer");
    }
  }
  return values;
} catch (const std::bad_alloc&) {
  throw_out_of_memory();
}

}  // namespace bishops
