// 50 of the terms of docs/new-results.md, each by three methods.
#include <gtest/gtest.h>

#include "arithmetic/big.hpp"
#include "bishops/bishops.hpp"

namespace bishops::test {
namespace {

struct NewTerms {
  int n;
  const char* black;
  const char* white;
  const char* whole = nullptr;
};

// A286886, A287897 and A295899.
constexpr NewTerms new_minimal_terms[] = {
    {11, "12175545", "11557896", "140723682853320"},
    {12, "124145371", "124145371", "15412073140727641"},
    {13, "1437447740", "1384218368", "1989741564748088320"},
    {14, "17327910895", "17327910895", "300256495985059701025"},
    {15, "231894096641", "226021613448", "52413077871865257228168"},
    {16, "3243481809371", "3243481809371", "10520174247720575983415641"},
    {17, "49433006317934", "48682430716076", "2406518905160169131740906984"},
    {18, "790292326233163", "790292326233163", "624561960903024135268640984569"},
    {19, "13550073818195553", "13462531072777080", "182418289815880802597366216325240"},
    {20, "244446741293714947", "244446741293714947", "59754209329116404240543924091212809"},
};

// A289145 and A289169.
constexpr NewTerms new_connected_terms[] = {
    {11, "2244916778805268480", "1123801734961057536"},
    {12, "4655164400146164467456", "4655164400146164467456"},
    {13, "38379236642346654262462720", "19195345741655138373089280"},
    {14, "315577160149814429465611874432", "315577160149814429465611874432"},
    {15, "10360626560454852811220318778515200", "5180699674360996947290147049489024"},
    {16, "339868219744111129698543923094255363584", "339868219744111129698543923094255363584"},
    {17, "44572114015082183938707405799841332606691584",
     "22286472560765055420275781541678558914167040"},
    {18, "5843989458059241696704273728022818938705787405184",
     "5843989458059241696704273728022818938705787405184"},
    {19, "3064423964556633067448378615684498320113260953303254784",
     "1532219124745444940085860051459965690254265302485162112"},
    {20, "1606783072699601621867207004615137972001442310936531532584192",
     "1606783072699601621867207004615137972001442310936531532584192"},
};

void expect_by_three_methods(int n, Color color, Kind kind, const char* term) {
  SCOPED_TRACE(term);
  const Board board = Board::square(n).with_color(color);
  // The double check throws unless the second scan agrees with the first.
  EXPECT_EQ(count(board, {.of = kind, .double_check = true}), Integer::parse(term));
  // The sweep is slow, and the colours of an even board are mirror images.
  if (n % 2 == 0 && color == Color::white) return;
  EXPECT_EQ(count(board, {.of = kind, .algorithm = Algorithm::general}), Integer::parse(term));
}

TEST(NewTerms, MinimalDominating) {
  const Kind kind = Kind::minimal_dominating;
  for (const auto& [n, black, white, whole] : new_minimal_terms) {
    expect_by_three_methods(n, Color::black, kind, black);
    expect_by_three_methods(n, Color::white, kind, white);
    EXPECT_EQ(count(Board::square(n), {.of = kind}), Integer::parse(whole));
    EXPECT_EQ(mpz_class(black) * mpz_class(white), mpz_class(whole));
  }
}

TEST(NewTerms, ConnectedDominating) {
  for (const NewTerms& terms : new_connected_terms) {
    expect_by_three_methods(terms.n, Color::black, Kind::connected_dominating, terms.black);
    expect_by_three_methods(terms.n, Color::white, Kind::connected_dominating, terms.white);
  }
}

}  // namespace
}  // namespace bishops::test
