// Making a tour of every cell that the bishop can reach from its first.
/* global Position, nameOf, plural, showStatus */
/* exported Touring */

class Touring {
  /**
   * @param {Scene} scene
   * @param {Square[]} pieces  the stops; an edit or a link may have left one that no move reaches
   */
  constructor(scene, pieces) {
    const { layout } = scene;
    const broken = pieces.findIndex((it, index) =>
      index > 0 && !layout.reachOf(pieces[index - 1]).has(it));
    this.scene = scene;
    this.pieces = broken < 0 ? pieces : pieces.slice(0, broken);
    this.last = this.pieces[this.pieces.length - 1];
    this.reach = this.last ? layout.reachOf(this.last) : new Set(layout.cells);
    this.cells = this.last ? layout.componentOf(this.last) : [];
    const visited = new Set(this.pieces);
    this.next = [...this.reach].filter((square) => !visited.has(square));
  }

  /**
   * @param {Square} square
   * @returns {Square[] | string} the stops after a click on it, or why it changes nothing
   */
  choose(square) {
    const { layout } = this.scene;
    const place = this.pieces.indexOf(square);
    if (layout.given.length > 0) return `A tour needs a board without given ${layout.data.piece}s.`;
    if (place === 0 && this.isSolved()) return "";
    if (place >= 0) return this.pieces.slice(0, square === this.last ? place : place + 1);
    if (this.reach.has(square)) return [...this.pieces, square];
    return this.last ? `No move leads from ${nameOf(this.last)} to ${nameOf(square)}.` : "";
  }

  /** @param {Square} square */
  describe(square) {
    const place = this.pieces.indexOf(square);
    if (place >= 0) return `number ${place + 1} of the tour`;
    return this.reach.has(square) ? "within reach" : this.scene.layout.content(square);
  }

  isSolved() {
    return this.pieces.length === this.cells.length && this.reach.has(this.pieces[0]);
  }

  /** @returns {SavedAnswer} */
  toAnswer() {
    const { layout, data } = this.scene;
    const board = layout.toBoard();
    const colour = (/** @type {Square} */ it) => (data.rows - it.y + it.x) % 2;
    // A bishop keeps its colour on a flat board, and so does a path of the program.
    const hasColours = data.flat && data.piece === "bishop" && !data.honeycomb;
    const cells = layout.cells
      .filter((it) => !hasColours || colour(it) === colour(this.last || it));
    if (!this.isSolved() || cells.length > this.cells.length) {
      return new Position(layout, this.pieces).toAnswer();
    }
    if (cells.length < layout.cells.length) board.color = colour(this.last) ? "black" : "white";
    const stops = this.pieces.map((square) => square.cell);
    return { format: data.answer.format, problem: "path", board, closed: true, cells: stops };
  }

  verdict() {
    if (!this.last) return { text: "choose the first cell" };
    if (this.isSolved()) return { text: "the last move returns to the first cell" };
    if (this.next.length > 0) return { text: `${plural(this.next.length, "move")} to choose from` };
    const isFull = this.pieces.length === this.cells.length;
    return { text: isFull ? "no move returns to the first cell" : "no move is left", tone: "bad" };
  }

  show() {
    const { scene, pieces } = this;
    const isSolved = this.isSolved();
    const points = pieces.map((square) => scene.centre(square)).map(({ x, y }) => `${x} ${y}`);
    const walked = isSolved ? pieces : pieces.slice(0, -1);
    scene.fillLayer("diagonals", []);
    scene.fillLayer("bishops", [
      ...walked.map((square, index) => scene.stop(square, index + 1)),
      ...[...scene.layout.given, ...pieces.slice(walked.length)].map((it) => scene.piece(it)),
    ]);
    scene.showMarks({
      // Over a seam a straight line would be no move.
      walk: scene.data.flat && this.last ? `M${points.join("L")}${isSolved ? "z" : ""}` : "",
      reach: this.last ? scene.dots(this.next) : "",
    });
    showStatus([
      { text: isSolved ? "✓ Solved!" : "", tone: "good" },
      { text: this.last ? `${pieces.length} of ${this.cells.length} cells` : "", tone: "count" },
      this.verdict(),
    ]);
  }
}
