// The board with its present holes and walls, and the diagonals that they leave.
/* exported Layout */

class Layout {
  /**
   * @param {PageData} data
   * @param {Edits} edits
   */
  constructor(data, edits) {
    this.data = data;
    this.edits = edits;
    this.isEdited = Object.keys(edits).length > 0;
    /** @type {Map<Square, Content>} */
    this.contents = new Map(data.squares.map((it, index) => [it, edits[index] || it.content]));
    /** Where a bishop may stand. */
    this.cells = [...this.holding("free"), ...this.holding("given")];
    this.given = this.holding("given");
    /** @type {Map<Square, number[]>} */
    this.lines = new Map(this.cells.map((square) => [square, []]));
    /** @type {Square[][]} */
    this.squaresOnLine = [];
    /** @type {string[]} Each diagonal as an SVG path. */
    this.outlines = [];
    for (const track of data.tracks) this.cutAtWalls(track).forEach((passes) => this.add(passes));
  }

  /** @param {Square} square */
  content(square) {
    return /** @type {Content} */ (this.contents.get(square));
  }

  /** @param {Content} content */
  holding(content) {
    return this.data.squares.filter((square) => this.content(square) === content);
  }

  /**
   * Two, one if that crosses itself here, none if no bishop can stand here.
   * @param {Square} square
   */
  linesOf(square) {
    return this.lines.get(square) || [];
  }

  /**
   * The other cells that a bishop on this one attacks.
   * @param {Square} square
   */
  reachOf(square) {
    const reach = new Set(this.linesOf(square).flatMap((line) => this.squaresOnLine[line]));
    reach.delete(square);
    return reach;
  }

  /**
   * The cells that moves lead to, and this one.
   * @param {Square} square
   */
  componentOf(square) {
    const lines = new Set(this.linesOf(square));
    for (const line of lines) {
      this.squaresOnLine[line].flatMap((cell) => this.linesOf(cell)).forEach((it) => lines.add(it));
    }
    return this.cells.filter((cell) => lines.has(this.linesOf(cell)[0]));
  }

  /** @param {Track} track */
  cutAtWalls(track) {
    /** @type {Pass[][]} */
    const pieces = [[]];
    for (const pass of track.passes) {
      if (this.content(this.data.squares[pass[0]]) === "wall") pieces.push([]);
      else pieces[pieces.length - 1].push(pass);
    }
    if (track.closed && pieces.length > 1) pieces[0] = [...pieces.pop() || [], ...pieces[0]];
    return pieces;
  }

  /** @param {Pass[]} passes */
  add(passes) {
    const line = this.outlines.length;
    /** @type {Square[]} */
    const squares = [];
    let outline = "";
    let pen = "";
    for (const [index, right, down] of passes) {
      const square = this.data.squares[index];
      const corner = (/** @type {number} */ way) =>
        [square.x + (1 + way * right) / 2, square.y + (1 + way * down) / 2]
          .map((it) => it * this.data.unit).join(" ");
      outline += `${corner(-1) === pen ? "" : `M${corner(-1)}`}L${pen = corner(1)}`;
      const own = this.lines.get(square);
      if (!own || own.includes(line)) continue;
      own.splice(right === down || right === 0 ? 0 : own.length, 0, line);
      squares.push(square);
    }
    if (squares.length === 0) return;
    this.outlines.push(outline);
    this.squaresOnLine.push(squares);
  }

  /** As JSON writes a board. */
  toBoard() {
    const board = { ...this.data.answer.board };
    /** @type {["holes" | "walls" | "bishops", Content][]} */
    const marks = [["holes", "hole"], ["walls", "wall"], ["bishops", "given"]];
    for (const [key, content] of marks) {
      delete board[key];
      if (this.holding(content).length > 0) board[key] = this.holding(content).map((it) => it.cell);
    }
    return board;
  }

  /**
   * The rows of a flat board, in a grid file's symbols.
   * @param {Square[]} bishops
   * @param {string} otherColour
   */
  rows(bishops, otherColour) {
    const given = this.data.piece[0].toUpperCase();
    const marks = { free: ".", given, hole: "o", wall: "#", absent: "^" };
    const symbols = { ...marks, "other colour": otherColour };
    const placed = new Set(bishops);
    /** @type {string[]} */
    const rows = [];
    for (const square of this.data.squares) {
      const symbol = placed.has(square) ? given : symbols[this.content(square)];
      rows[square.y] = (rows[square.y] || "") + symbol;
    }
    return rows;
  }
}
