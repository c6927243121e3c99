// The page's own solvers, for hints and for boards that were edited. Each completes what is begun.
/* global largestMatching */
/* exported solvers */

/** In visits to a cell: a fraction of a second. A search that passes it has proved nothing. */
const searchBudget = 3e6;

/**
 * @param {Layout} layout
 * @param {Square[]} bishops
 */
function cellsNotCovered(layout, bishops) {
  const held = new Set(bishops.flatMap((square) => layout.linesOf(square)));
  return layout.cells.filter((cell) => !layout.linesOf(cell).some((line) => held.has(line)));
}

/** @type {Solver} */
function mostBishops(layout, begun) {
  const bishops = [...layout.given, ...begun];
  const lines = bishops.flatMap((square) => layout.linesOf(square));
  if (new Set(lines).size < lines.length) return { proved: true };
  const more = largestMatching(layout, cellsNotCovered(layout, bishops));
  return { squares: [...begun, ...more], proved: true };
}

/**
 * Bishops dominate if their diagonals include one of every cell. Such a set of diagonals takes a
 * bishop for each, less one for each edge of a matching among them.
 */
class CoverSearch {
  /**
   * @param {Layout} layout
   * @param {Square[]} cells  of one component
   * @param {{left: number}} budget
   */
  constructor(layout, cells, budget) {
    this.layout = layout;
    this.cells = cells;
    this.budget = budget;
    this.best = largestMatching(layout, cells);
    this.branch(new Set(), cells);
  }

  /**
   * @param {Set<number>} cover
   * @param {Square[]} rest  the cells that it did not take in before its last diagonals came
   */
  branch(cover, rest) {
    const { layout } = this;
    const bare = rest.filter((cell) => !layout.linesOf(cell).some((line) => cover.has(line)));
    this.budget.left -= 3 * rest.length + cover.size;
    if (this.budget.left < 0 || cover.size > 2 * this.best.length - 2) return;
    if (bare.length === 0) {
      this.occupy(cover);
      return;
    }
    const line = this.busiestLine(bare);
    const crossing = bare.map((cell) => layout.linesOf(cell)).filter((it) => it.includes(line));
    this.branch(new Set(cover).add(line), bare);
    if (crossing.some((lines) => lines.length === 1)) return;
    this.branch(new Set([...cover, ...crossing.map(([one, other]) => one + other - line)]), bare);
  }

  /** @param {Square[]} cells */
  busiestLine(cells) {
    /** @type {Map<number, number>} */
    const loads = new Map();
    for (const cell of cells) {
      for (const line of this.layout.linesOf(cell)) loads.set(line, (loads.get(line) || 0) + 1);
    }
    return [...loads].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
  }

  /** @param {Set<number>} cover */
  occupy(cover) {
    const { layout } = this;
    this.budget.left -= 5 * this.cells.length;
    const bishops = largestMatching(layout, this.cells.filter((cell) =>
      layout.linesOf(cell).length === 2 && layout.linesOf(cell).every((it) => cover.has(it))));
    const held = new Set(bishops.flatMap((cell) => layout.linesOf(cell)));
    for (const cell of this.cells) {
      if (!layout.linesOf(cell).some((line) => cover.has(line) && !held.has(line))) continue;
      bishops.push(cell);
      layout.linesOf(cell).forEach((line) => held.add(line));
    }
    if (bishops.length < this.best.length) this.best = bishops;
  }
}

/**
 * The cells in groups that share no diagonal.
 * @param {Layout} layout
 * @param {Square[]} cells
 */
function componentsAmong(layout, cells) {
  const left = new Set(cells);
  const components = [];
  for (const first of left) {
    const lines = new Set(layout.linesOf(first));
    const component = [];
    for (const line of lines) {
      const found = layout.squaresOnLine[line].filter((cell) => left.delete(cell));
      found.flatMap((cell) => layout.linesOf(cell)).forEach((other) => lines.add(other));
      component.push(...found);
    }
    components.push(component);
  }
  return components;
}

/** @type {Solver} */
function fewestBishops(layout, begun) {
  const budget = { left: searchBudget };
  const more = componentsAmong(layout, cellsNotCovered(layout, [...layout.given, ...begun]))
    .flatMap((cells) => new CoverSearch(layout, cells, budget).best);
  return { squares: [...begun, ...more], proved: budget.left >= 0 };
}

/**
 * Tries first the cells that have the fewest ways on.
 * @type {Solver}
 */
function tourOfComponent(layout, begun) {
  const squares = begun.length > 0 ? [...begun] : layout.cells.slice(0, 1);
  if (squares.length === 0) return { proved: true };
  const left = new Set(layout.componentOf(squares[0]));
  const loads = layout.squaresOnLine.map((cells) => cells.length);
  const visit = (/** @type {Square} */ square, /** @type {number} */ by) => {
    if (by > 0) left.delete(square);
    else left.add(square);
    layout.linesOf(square).forEach((line) => loads[line] -= by);
  };
  const waysOn = (/** @type {Square} */ square) =>
    layout.linesOf(square).reduce((sum, line) => sum + loads[line], 0);
  squares.forEach((square) => visit(square, 1));
  const lastCells = layout.reachOf(squares[0]);
  let budget = searchBudget;
  const nextCells = () => {
    const reach = [...layout.reachOf(squares[squares.length - 1])];
    budget -= 10 + reach.length;
    return waysOn(squares[0]) === 0 ? [] :
      reach.filter((it) => left.has(it)).sort((one, other) => waysOn(other) - waysOn(one));
  };
  const untried = [nextCells()];
  while (untried.length > 0 && budget >= 0) {
    if (left.size === 0 && lastCells.has(squares[squares.length - 1])) {
      return { squares, proved: true };
    }
    const next = untried[untried.length - 1].pop();
    if (next) {
      squares.push(next);
      visit(next, 1);
      untried.push(nextCells());
    } else {
      untried.pop();
      visit(/** @type {Square} */ (squares.pop()), -1);
    }
  }
  return { proved: budget >= 0 };
}

const solvers = { most: mostBishops, fewest: fewestBishops, tour: tourOfComponent };
