// The library's figure, and the marks that the page adds to it.
/* global Layout, byId, setAttributes */
/* exported Scene */

class Scene {
  /** @param {PageData} data */
  constructor(data) {
    this.data = data;
    this.svg = /** @type {SVGSVGElement} */ (byId("board").firstElementChild);
    // In a page, this would pop up over the cell that is pointed at.
    this.title = this.svg.removeChild(/** @type {Element} */ (this.svg.querySelector("title")));
    /** @type {Map<string, Square>} */
    this.grid = new Map(data.squares.filter((square) => square.content !== "absent")
      .map((it) => [data.honeycomb ? it.cell.join(" ") : `${it.x} ${it.y}`, it]));
    this.layout = new Layout(data, {});
    this.marks = this.create("g", { id: "marks" });
    this.pointerMarks = this.create("g", { id: "pointer-marks" });
    this.hintMark = this.create("path", { id: "hinted" });
    this.layer("bishops").before(this.pointerMarks, this.marks, this.hintMark);
    this.layer("cells").after(this.create("g", { class: "obstacles" }));
    this.layer("cells").querySelectorAll("use[*|href='#hole'], use[*|href='#wall']")
      .forEach((obstacle) => obstacle.remove());
    this.showLayout(this.layout);
  }

  /** @param {Layout} layout */
  showLayout(layout) {
    this.layout = layout;
    const stamps = (/** @type {Content} */ content) => layout.holding(content).map((square) =>
      this.create("use", { href: `#${content}`, ...this.centre(square) }));
    this.fillLayer("obstacles", [...stamps("hole"), ...stamps("wall")]);
    this.pointAt(undefined);
    // These explain or prove only the board that the page opened with.
    for (const stale of this.svg.querySelectorAll(".legend, .certificate")) {
      stale.setAttribute("visibility", layout.isEdited ? "hidden" : "visible");
    }
  }

  /** @param {Square | undefined} square */
  showHint(square) {
    this.hintMark.setAttribute("d", this.boxes(square ? [square] : [], 0.86));
  }

  /**
   * @param {string} tag
   * @param {Record<string, string | number>} attributes
   * @param {Element[]} children
   */
  create(tag, attributes, children = []) {
    const element = document.createElementNS(this.svg.namespaceURI, tag);
    setAttributes(element, attributes);
    element.append(...children);
    return element;
  }

  /** @param {string} name */
  layer(name) {
    return /** @type {Element} */ (this.svg.querySelector(`.${name}`));
  }

  /**
   * @param {string} name
   * @param {Element[]} elements
   */
  fillLayer(name, elements) {
    this.layer(name).replaceChildren(...elements);
  }

  /**
   * @param {number} x  in cells
   * @param {number} y
   */
  squareAt(x, y) {
    if (!this.data.honeycomb) return this.grid.get(`${Math.floor(x)} ${Math.floor(y)}`);
    const distance = (/** @type {Square} */ it) => Math.hypot(it.x + 0.5 - x, it.y + 0.5 - y);
    const near = [...this.grid.values()].filter((it) => distance(it) < 1 / Math.sqrt(3));
    return near.sort((a, b) => distance(a) - distance(b))[0];
  }

  /**
   * Where an arrow key leads, over any gap. On a honeycomb it changes one coordinate.
   * @param {Square} square
   * @param {[number, number]} step
   */
  squareBeside(square, [right, down]) {
    const [first, second] = this.data.honeycomb ? square.cell : [square.x, square.y];
    const [along, across] = this.data.honeycomb ? [down, right] : [right, down];
    for (let steps = 1; steps <= this.data.squares.length; steps += 1) {
      const found = this.grid.get(`${first + steps * along} ${second + steps * across}`);
      if (found) return found;
    }
    return square;
  }

  /** @param {MouseEvent} event */
  squareUnder(event) {
    const toScreen = /** @type {DOMMatrix} */ (this.svg.getScreenCTM());
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
    return this.squareAt(point.x / this.data.unit, point.y / this.data.unit);
  }

  /** @param {Square} square */
  centre(square) {
    return { x: (square.x + 0.5) * this.data.unit, y: (square.y + 0.5) * this.data.unit };
  }

  /** @param {Square} square */
  piece(square) {
    const href = square.content === "given" ? "#given" : "#bishop";
    return this.create("use", { href, ...this.centre(square) });
  }

  /**
   * @param {Square} square
   * @param {number} number
   */
  stop(square, number) {
    const { x, y } = this.centre(square);
    const { unit } = this.data;
    const size = (number < 100 ? 0.32 : 0.25) * unit;
    const text = this.create("text",
      { x, y: y + 0.35 * size, "font-size": size, "text-anchor": "middle" });
    text.textContent = String(number);
    const disc = { cx: x, cy: y, r: 0.28 * unit, "stroke-width": 0.04 * unit };
    return this.create("g", {},
      [this.create("circle", { ...disc, fill: "#fff", stroke: "#0065a0" }), text]);
  }

  /**
   * An SVG path of empty strokes, which round ends turn into dots.
   * @param {Square[]} squares
   */
  dots(squares) {
    return squares.map((square) => this.centre(square)).map(({ x, y }) => `M${x} ${y}h0`).join("");
  }

  /**
   * An SVG path round each square.
   * @param {Square[]} squares
   * @param {number} side  in cells
   */
  boxes(squares, side) {
    const size = side * this.data.unit;
    if (this.data.honeycomb) {
      const [run, rise] = [size / 2, size / Math.sqrt(12)];
      return squares.map((square) => this.centre(square)).map(({ x, y }) =>
        `M${x} ${y - 2 * rise}l${run} ${rise}v${2 * rise}` +
        `l${-run} ${rise}l${-run} ${-rise}v${-2 * rise}z`).join("");
    }
    return squares.map((square) => this.centre(square))
      .map(({ x, y }) => `M${x - size / 2} ${y - size / 2}h${size}v${size}h${-size}z`).join("");
  }

  /** @param {Record<string, string>} paths  SVG paths by id, from the bottom up */
  showMarks(paths) {
    this.marks.replaceChildren(
      ...Object.entries(paths).map(([id, d]) => this.create("path", { id, d })));
  }

  /** @param {Square | undefined} square */
  pointAt(square) {
    this.pointerMarks.replaceChildren();
    if (!square) return;
    const { layout } = this;
    layout.linesOf(square).forEach((line, index) => {
      this.pointerMarks.append(this.create("g", { class: index === 0 ? "first" : "second" }, [
        this.create("path", { class: "tint", d: this.boxes(layout.squaresOnLine[line], 1) }),
        this.create("path", { class: "line", d: layout.outlines[line] }),
      ]));
    });
    this.pointerMarks.append(this.create("path", { id: "cursor", d: this.boxes([square], 1) }));
  }

  /** The figure as a file, without the marks that only the page explains. */
  toSvg() {
    const copy = /** @type {Element} */ (this.svg.cloneNode(true));
    copy.prepend(this.title.cloneNode(true));
    const isWatched = this.data.moves && !copy.querySelector(".playing");
    const unwanted = isWatched ? ".bishops" : ".path, .stops, .gates";
    copy.querySelectorAll(`#marks, #pointer-marks, #hinted, ${unwanted}`)
      .forEach((marks) => marks.remove());
    return `${new XMLSerializer().serializeToString(copy)}\n`;
  }
}
