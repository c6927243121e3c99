// A goal on one layout: its best answer, and hints towards one.
/* global nameOf, solvers */
/* exported Task */

class Task {
  /**
   * @param {Layout} layout
   * @param {Aim} aim
   */
  constructor(layout, aim) {
    this.layout = layout;
    this.aim = aim;
    const known = layout.isEdited ? undefined : layout.data.solutions[aim];
    /** @type {Completion} Without the given bishops. */
    this.best = known ? {
      squares: known.map((it) => layout.data.squares[it]).filter((it) => it.content === "free"),
      proved: true,
    } : solvers[aim](layout, []);
  }

  /** The number of bishops of the best answer, the given ones included. */
  size() {
    return this.best.squares && this.best.squares.length + this.layout.given.length;
  }

  /**
   * The best answer, if it begins so. A tour may start anywhere, and go either way.
   * @param {Square[]} begun
   */
  bestFrom(begun) {
    const best = this.best.squares || [];
    if (begun.length === 0 || this.aim !== "tour") {
      const members = new Set(best);
      return begun.every((square) => members.has(square)) ? this.best.squares : undefined;
    }
    return [best, [...best].reverse()].map((tour) => {
      const start = tour.indexOf(begun[0]);
      return [...tour.slice(start), ...tour.slice(0, start)];
    }).find((tour) => begun.every((square, index) => square === tour[index]));
  }

  /**
   * An answer as good as the best.
   * @param {Square[]} begun
   * @returns {Completion}
   */
  complete(begun) {
    const known = this.bestFrom(begun);
    if (known) return { squares: known, proved: true };
    const { squares, proved } = solvers[this.aim](this.layout, begun);
    if (this.aim === "tour" || !squares || !this.best.squares) return { squares, proved };
    const surplus = squares.length - this.best.squares.length;
    const isWorse = this.aim === "most" ? surplus < 0 : surplus > 0;
    return { squares: isWorse ? undefined : squares, proved };
  }

  /**
   * The next step, or else the first that went wrong.
   * @param {Square[]} begun
   * @returns {{text: string, square?: Square}}
   */
  hint(begun) {
    let dead = this.complete(begun);
    if (dead.squares) {
      const placed = new Set(begun);
      const square = dead.squares.find((it) => !placed.has(it));
      return square ? { text: `Try ${nameOf(square)}.`, square } : { text: "Nothing is missing." };
    }
    let [alive, wrong] = [0, begun.length];
    while (wrong - alive > 1) {
      const middle = Math.floor((alive + wrong) / 2);
      const outcome = this.complete(begun.slice(0, middle));
      if (outcome.squares) alive = middle;
      else [wrong, dead] = [middle, outcome];
    }
    if (!dead.proved) return { text: "No hint: the search is too long for this page." };
    if (!this.complete(begun.slice(0, this.aim === "tour" ? 1 : 0)).squares) {
      return { text: "There is no solution." };
    }
    return { text: `Take back ${nameOf(begun[wrong - 1])}.`, square: begun[wrong - 1] };
  }
}
