// Placing and removing bishops, freely or for the most or the fewest.
/* global Position, inputById, plural, showStatus */
/* exported Placing */

class Placing {
  /**
   * @param {Scene} scene
   * @param {Square[]} pieces  without the given bishops
   * @param {Goal} goal
   * @param {Task | undefined} task
   */
  constructor(scene, pieces, goal, task) {
    this.scene = scene;
    this.pieces = pieces;
    this.goal = goal;
    this.task = task;
    this.position = new Position(scene.layout, pieces);
    this.attacked = goal === "fewest" ? [] : this.position.attackedBishops();
    this.uncovered = this.position.uncovered(goal === "free" && scene.data.total);
  }

  /**
   * @param {Square} square
   * @returns {Square[] | string} the pieces after a click on it, or why it changes nothing
   */
  choose(square) {
    if (this.scene.layout.content(square) !== "free") return "";
    const others = this.pieces.filter((piece) => piece !== square);
    return others.length < this.pieces.length ? others : [...others, square];
  }

  /** @param {Square} square */
  describe(square) {
    const { layout } = this.scene;
    if (layout.linesOf(square).length === 0) return layout.content(square);
    const isAttacked = this.position.isAttacked(square);
    if (!this.position.bishops.has(square)) return isAttacked ? "covered" : "uncovered";
    const piece = `${square.content === "given" ? "given " : ""}${this.scene.data.piece}`;
    return isAttacked ? `${piece}, attacked` : piece;
  }

  toAnswer() {
    return this.position.toAnswer();
  }

  isSolved() {
    if (this.goal === "free" || !this.task || !this.task.best.proved) return false;
    const isSound = this.attacked.length + this.uncovered.length === 0;
    return isSound && this.position.bishops.size === this.task.size();
  }

  /** @param {Square[]} bishops */
  coveredLines(bishops) {
    const { data: { pens }, layout } = this.scene;
    const drawn = new Set();
    return bishops.map((square, index) => {
      const fresh = layout.linesOf(square).filter((line) => !drawn.has(line));
      fresh.forEach((line) => drawn.add(line));
      const d = fresh.map((line) => layout.outlines[line]).join("");
      return this.scene.create("path", { ...pens[index % pens.length], fill: "none", d });
    });
  }

  target() {
    const { task, scene: { data: { best }, layout } } = this;
    if (!task) return best && !layout.isEdited ? `${best.label} ${best.size}` : "";
    if (!task.best.squares) return `the given ${this.scene.data.piece}s attack each other`;
    if (task.aim === "most") return `proved maximum ${task.size()}`;
    return `${task.best.proved ? "proved minimum" : "fewest found"} ${task.size()}`;
  }

  show() {
    const { scene, position, attacked, uncovered, goal } = this;
    const bishops = [...position.bishops];
    scene.fillLayer("bishops", bishops.map((square) => scene.piece(square)));
    scene.fillLayer("diagonals", inputById("diagonals").checked ? this.coveredLines(bishops) : []);
    scene.showMarks({
      attacks: attacked.length > 0 ? position.attacks().join("") : "",
      attacked: scene.boxes(attacked, 0.92),
      uncovered: scene.dots(uncovered),
    });
    const peace = { text: goal === "fewest" ? "" : "none attacked" };
    const bare = `${plural(uncovered.length, "cell")} uncovered`;
    showStatus([
      { text: this.isSolved() ? "✓ Solved!" : "", tone: "good" },
      { text: plural(bishops.length, this.scene.data.piece), tone: "count" },
      { text: this.target() },
      attacked.length > 0 ? { text: `${attacked.length} attacked`, tone: "bad" } : peace,
      { text: uncovered.length > 0 ? bare : "every cell covered" },
      { text: goal === "free" && !scene.layout.isEdited ? scene.data.caveat : "", tone: "bad" },
    ]);
  }
}
