// The whole public interface.
//
// Queries, options and results are aggregates. A later version only ever appends fields to them,
// with defaults that keep today's meaning, so they may be initialised by name or by position.
#pragma once

#include "bishops/board.hpp"
#include "bishops/core.hpp"
#include "bishops/count.hpp"
#include "bishops/formats.hpp"
#include "bishops/moves.hpp"
#include "bishops/path_count.hpp"
#include "bishops/proof.hpp"
#include "bishops/puzzle.hpp"
#include "bishops/sequence.hpp"
#include "bishops/solve.hpp"
#include "bishops/strips.hpp"
#include "bishops/table.hpp"
