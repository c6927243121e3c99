// Bishops on the board, judged by its diagonals.
/* exported Position */

class Position {
  /**
   * @param {Layout} layout
   * @param {Square[]} bishops
   */
  constructor(layout, bishops) {
    this.layout = layout;
    /** In the order of placing, so that each keeps its pen when another joins. */
    this.bishops = new Set([...bishops, ...layout.given]);
    /** The number of bishops on each diagonal. */
    this.loads = layout.outlines.map(() => 0);
    for (const square of this.bishops) {
      for (const line of layout.linesOf(square)) this.loads[line] += 1;
    }
  }

  /** @param {Square} square */
  isAttacked(square) {
    const own = this.bishops.has(square) ? 1 : 0;
    return this.layout.linesOf(square).some((line) => this.loads[line] > own);
  }

  attackedBishops() {
    return [...this.bishops].filter((square) => this.isAttacked(square));
  }

  /** The diagonals that hold more than one bishop, as SVG paths. */
  attacks() {
    return this.layout.outlines.filter((_, line) => this.loads[line] > 1);
  }

  /** @param {boolean} total  whether the occupied cells must be attacked too */
  uncovered(total) {
    return this.layout.cells.filter((square) =>
      !this.isAttacked(square) && (total || !this.bishops.has(square)));
  }

  /** @param {Square[]} squares */
  equals(squares) {
    return squares.length === this.bishops.size && squares.every((it) => this.bishops.has(it));
  }

  /** The cells in ascending order. */
  cells() {
    return [...this.bishops].map((square) => square.cell).sort((first, second) =>
      first.map((value, axis) => value - second[axis]).find((difference) => difference) || 0);
  }

  /**
   * Claims only what `bishops verify` will confirm. A certificate bounds every placement, so it
   * proves any that is as large as the solver's.
   * @returns {SavedAnswer}
   */
  toAnswer() {
    const { data: { answer, maximum, start, squares }, isEdited } = this.layout;
    const isUnchanged = !isEdited && this.equals(start.map((it) => squares[it]));
    if (isUnchanged && !["position", "path"].includes(answer.problem)) return answer;
    const cells = this.cells();
    const isPlacement = this.attacks().length === 0;
    const isMaximum = maximum && maximum.size === cells.length;
    if (isPlacement && isMaximum && !isEdited) return { ...maximum, cells };
    const problem = isPlacement ? "placement" : "position";
    const board = this.layout.toBoard();
    return { format: answer.format, problem, board, size: cells.length, cells };
  }
}
