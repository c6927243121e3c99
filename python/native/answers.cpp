#include "bindings.hpp"

namespace bishops::python {
namespace {

nb::dict proof_as_dict(const Proof& proof) {
  nb::dict fields;
  fields["form"] = proof.form;
  for (const auto& [key, number] : proof.numbers) fields[nb::cast(key)] = number;
  for (const auto& [key, list] : proof.lists) fields[nb::cast(key)] = list;
  nb::list parts;
  for (const Proof& part : proof.parts) parts.append(proof_as_dict(part));
  if (!proof.parts.empty()) fields["parts"] = parts;
  return fields;
}

nb::object certificate_of(const Answer& answer) {
  if (!answer.certificate) return nb::none();
  return to_python(*answer.certificate, answer.board);
}

nb::dict query_of(const Answer& answer) {
  nb::dict query;
  if (answer.problem == Problem::dominate) {
    query["independent"] = answer.domination.independent;
    query["total"] = answer.domination.total;
    if (answer.domination.connected) query["connected"] = true;
  }
  if (answer.problem == Problem::path) {
    const auto end = [&](const std::optional<Cell>& cell) {
      return cell ? nb::object(to_python(*cell, answer.board)) : nb::none();
    };
    query["no_crossing"] = answer.route.no_crossing;
    query["closed"] = answer.route.closed;
    query["from_"] = end(answer.route.from);
    query["to"] = end(answer.route.to);
  }
  return query;
}

template <typename Subject>
nb::tuple verdict_on(const Subject& subject, Keywords keywords) {
  const Verdict verdict =
      run(keywords, [&](const Options& options) { return verify(subject, options); });
  return nb::make_tuple(verdict.accepted, verdict.findings, verdict.complete);
}

std::string model_text(const Board& board, Text problem, Text format, Keywords query,
                       std::optional<std::uint64_t> bishops, Keywords keywords) {
  const ModelQuery asked{parse_problem(problem), dominate_query_from(query),
                         path_query_from(board, query), bishops};
  const Options options = options_from(keywords);
  return written([&](std::ostream& out) {
    write_model(out, board, asked, parse_model_format(format), options);
  });
}

void bind_solvers(nb::module_& module) {
  module.def("maximum",
             [](const Board& board, Keywords keywords) { return run(keywords, maximum, board); });
  module.def("maximum_size", [](const Board& board, Keywords keywords) {
    return to_python(run(keywords, maximum_size, board));
  });
  module.def("dominate", [](const Board& board, Keywords query, Keywords keywords) {
    return run(keywords, dominate, board, dominate_query_from(query));
  });
  module.def("domination_number", [](const Board& board, Keywords query, Keywords keywords) {
    const auto number = run(keywords, domination_number, board, dominate_query_from(query));
    return number ? to_python(*number) : nb::none();
  });
  module.def("path", [](const Board& board, Keywords query, Keywords keywords) {
    return run(keywords, path, board, path_query_from(board, query));
  });
  module.def("path_exists", [](const Board& board, Keywords query, Keywords keywords) {
    const PathExistence found = run(keywords, path_exists, board, path_query_from(board, query));
    if (found.status == Status::unknown) throw Error(Error::Cause::time_limit, found.reason);
    return found.status == Status::solved;
  });
}

}  // namespace

PathQuery path_query_from(const Board& board, Keywords query) {
  const auto end = [&](const char* key) {
    return query[key].is_none() ? std::nullopt : std::optional(cell_from(query[key], board));
  };
  return {nb::cast<bool>(query["no_crossing"]), nb::cast<bool>(query["closed"]), end("from"),
          end("to")};
}

DominateQuery dominate_query_from(Keywords query) {
  const auto flag = [&](const char* key) {
    return query.contains(key) && nb::cast<bool>(query[key]);
  };
  return {flag("independent"), flag("total"), flag("connected"), flag("certificate")};
}

void bind_answers(nb::module_& module) {
  nb::class_<Answer>(module, "Answer")
      .def("problem", [](const Answer& self) { return name(self.problem); })
      .def("board", [](const Answer& self) { return self.board; })
      .def("status", [](const Answer& self) { return name(self.status); })
      .def("size",
           [](const Answer& self) {
             return self.has_cells() ? std::optional(self.cells.size()) : std::nullopt;
           })
      .def("cells", [](const Answer& self) { return to_python(self.cells, self.board); })
      .def("reason", [](const Answer& self) { return self.reason; })
      .def("lower_bound", [](const Answer& self) { return self.lower_bound; })
      .def("certificate", certificate_of)
      .def("proof",
           [](const Answer& self) {
             return self.proof ? nb::object(proof_as_dict(*self.proof)) : nb::none();
           })
      .def("query", query_of)
      .def("write", [](const Answer& self, Text format, Keywords keywords) {
        const Style style = style_from(keywords, self.board);
        return written(
            [&](std::ostream& out) { write_answer(out, self, parse_format(format), style); });
      });

  module.def("position",
             [](const Board& board) { return Answer{.board = board, .cells = board.bishops()}; });
  module.def("parse_answer", [](const nb::bytes& bytes) {
    const std::string_view text(bytes.c_str(), bytes.size());
    return without_gil([&] { return parse_answer(text); });
  });
  module.def("explain", [](const Answer& answer, Keywords keywords) {
    return run(keywords, explain, answer);
  });
  module.def("model", model_text);
  module.def("verify", verdict_on<Answer>);
  module.def("verify", verdict_on<Board>);
  bind_solvers(module);
}

}  // namespace bishops::python
