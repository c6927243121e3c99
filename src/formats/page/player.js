// Stepping through a path.
/* global byId, inputById, plural, showStatus */
/* exported Player */

class Player {
  /**
   * @param {Scene} scene
   * @param {Move[]} moves
   * @param {Session} session
   */
  constructor(scene, moves, session) {
    this.scene = scene;
    this.moves = moves;
    this.stops = scene.data.start.map((index) => scene.data.squares[index]);
    this.session = session;
    /** @type {Square[]} */
    this.pieces = [];
    /** @type {number | undefined} */
    this.timer = undefined;

    byId("player").hidden = byId("player-keys").hidden = this.stops.length === 0;
    const slider = inputById("step");
    slider.max = String(moves.length);
    slider.addEventListener("input", () => this.stopAt(slider.valueAsNumber));
    byId("back").addEventListener("click", () => this.stopAt(this.made - 1));
    byId("next").addEventListener("click", () => this.stopAt(this.made + 1));
    byId("play").addEventListener("click", () => (this.timer ? this.pause() : this.play()));
  }

  /** The number of moves made. */
  get made() {
    return this.session.state.move;
  }

  /** @param {number} made  counts round, from the last move back to the start */
  goTo(made) {
    const move = (made + this.moves.length + 1) % (this.moves.length + 1);
    this.session.enter({ ...this.session.state, move });
  }

  /** @param {number} made */
  stopAt(made) {
    this.pause();
    this.goTo(made);
  }

  play() {
    if (this.moves.length === 0) return;
    if (this.made === this.moves.length) this.goTo(0);
    // Browsers allow about ten changes of the URL a second.
    const milliseconds = Math.min(400, Math.max(120, 20000 / this.moves.length));
    this.timer = setInterval(() => {
      this.goTo(this.made + 1);
      if (this.made === this.moves.length) this.pause();
    }, milliseconds);
    byId("play").textContent = "Pause";
  }

  pause() {
    clearInterval(this.timer);
    this.timer = undefined;
    byId("play").textContent = "Play";
  }

  /** @param {Square} square */
  choose(square) {
    if (this.stops.includes(square)) this.stopAt(this.stops.indexOf(square));
    return "";
  }

  isSolved() {
    return false;
  }

  /** @param {Square} square */
  describe(square) {
    const place = this.stops.indexOf(square);
    return place < 0 ? square.content : `number ${place + 1} of the path`;
  }

  toAnswer() {
    return this.scene.data.answer;
  }

  show() {
    const { scene, moves, stops, made } = this;
    const isUnderWay = made < moves.length;
    const last = moves[made - 1] || { way: "", leaves: "", comesBack: "" };
    inputById("step").value = String(made);
    byId("scene").classList.toggle("stepping", isUnderWay);
    scene.fillLayer("diagonals", []);
    scene.fillLayer("bishops", isUnderWay ? [scene.piece(stops[made])] : []);
    scene.showMarks(isUnderWay ? {
      trail: moves.slice(0, Math.max(made - 1, 0)).map((move) => move.outline).join(""),
      "last-move": last.way,
      leaves: last.leaves,
      "comes-back": last.comesBack,
      visited: scene.dots(stops.slice(0, made)),
    } : {});
    showStatus([
      { text: stops.length > 0 ? plural(stops.length, "cell") : "", tone: "count" },
      { text: stops.length > 0 ? `move ${made} of ${moves.length}` : "" },
      { text: scene.data.caveat, tone: "bad" },
    ]);
  }
}
