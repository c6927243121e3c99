// The cell that the mouse, a finger or the keyboard points at.
/* global byId */
/* exported Cursor, arrowSteps */

/** @type {Record<string, [number, number] | undefined>} */
const arrowSteps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, string | undefined>} */
const toolKeys = { b: "bishop", r: "bishop", h: "hole", w: "wall" };

class Cursor {
  /**
   * @param {Scene} scene
   * @param {Explorer} explorer
   */
  constructor(scene, explorer) {
    this.scene = scene;
    this.explorer = explorer;
    /** Where the keyboard takes over. */
    this.last = [...scene.grid.values()][0];
    /** @type {Square | undefined} */
    this.shown = undefined;

    const board = byId("board");
    board.addEventListener("pointermove", (event) => this.moveTo(scene.squareUnder(event)));
    board.addEventListener("pointerleave", () => this.moveTo(undefined));
    board.addEventListener("click", (event) => this.choose(scene.squareUnder(event)));
    board.addEventListener("keydown", (event) => this.press(event));
    board.addEventListener("focus", () => {
      if (board.matches(":focus-visible")) this.moveTo(this.last);
    });
    board.addEventListener("blur", () => this.moveTo(undefined));
  }

  /** @param {Square | undefined} square */
  moveTo(square) {
    if (square !== this.shown) this.show(square);
  }

  /**
   * @param {Square | undefined} square
   * @param {string} [tool]
   */
  choose(square, tool) {
    if (square) this.explorer.choose(square, tool);
    this.show(square);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const step = arrowSteps[event.key];
    const tool = toolKeys[event.key.toLowerCase()];
    const isOurs = step || tool || ["Enter", " "].includes(event.key);
    if (!this.last || event.altKey || event.ctrlKey || event.metaKey || !isOurs) return;
    event.preventDefault();
    if (step) {
      this.moveTo(this.scene.squareBeside(this.last, step));
    } else {
      this.choose(this.last, tool);
    }
    byId("cursor").scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Square | undefined} square */
  show(square) {
    this.shown = square;
    this.last = square || this.last;
    this.scene.pointAt(square);
    byId("pointed").textContent = square ? this.describe(square) : "";
  }

  /** @param {Square} square */
  describe(square) {
    const { layout } = this.scene;
    const lengths = layout.linesOf(square).map((line) => layout.squaresOnLine[line].length);
    const lines = layout.data.piece === "rook" ? "lines" : "diagonals";
    const diagonals = [
      "",
      ` Its one diagonal crosses itself here, and has ${lengths[0]} cells.`,
      ` Its ${lines} have ${lengths[0]} and ${lengths[1]} cells.`,
    ][lengths.length];
    const name = `${square.name} [${square.cell.join(", ")}]`.trim();
    return `${name}: ${this.explorer.describe(square)}.${diagonals}`;
  }
}
