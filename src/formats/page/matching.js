// The most cells of which no two share a diagonal, by Edmonds's blossom algorithm.
/* exported largestMatching */

class Matcher {
  /** @param {number[][]} neighbours  of each vertex */
  constructor(neighbours) {
    this.neighbours = neighbours;
    this.mate = new Int32Array(neighbours.length).fill(-1);
    /** Each inner vertex's way back to the root. */
    this.parent = new Int32Array(neighbours.length);
    /** The base of the blossom that each vertex is in. */
    this.base = new Int32Array(neighbours.length);
    /** @type {Set<number>} The outer vertices, in the order of the search. */
    this.outer = new Set();
    neighbours.forEach((others, vertex) => {
      const free = others.find((other) => this.mate[other] < 0);
      if (this.mate[vertex] < 0 && free !== undefined) this.pair(vertex, free);
    });
    neighbours.forEach((_, root) => this.mate[root] < 0 && this.augmentFrom(root));
  }

  /**
   * @param {number} one
   * @param {number} other
   */
  pair(one, other) {
    this.mate[one] = other;
    this.mate[other] = one;
  }

  /** @param {number} root */
  augmentFrom(root) {
    this.parent.fill(-1);
    this.base.forEach((_, vertex) => this.base[vertex] = vertex);
    this.outer = new Set([root]);
    for (const vertex of this.outer) {
      if (this.neighbours[vertex].some((other) => this.follow(vertex, other))) return;
    }
  }

  /**
   * Returns whether the matching has grown.
   * @param {number} vertex  an outer one
   * @param {number} other
   */
  follow(vertex, other) {
    if (this.base[vertex] === this.base[other]) return false;
    if (this.outer.has(other)) this.shrink(vertex, other);
    if (this.outer.has(other) || this.parent[other] >= 0) return false;
    this.parent[other] = vertex;
    if (this.mate[other] >= 0) {
      this.outer.add(this.mate[other]);
      return false;
    }
    for (let end = other; end >= 0;) {
      const next = this.mate[this.parent[end]];
      this.pair(end, this.parent[end]);
      end = next;
    }
    return true;
  }

  /**
   * The bases on the way from an outer vertex to the root.
   * @param {number} vertex
   */
  basesAbove(vertex) {
    const bases = [this.base[vertex]];
    for (let at = bases[0]; this.mate[at] >= 0; bases.push(at)) {
      at = this.base[this.parent[this.mate[at]]];
    }
    return bases;
  }

  /**
   * An edge between two outer vertices closes an odd cycle, which becomes one outer vertex.
   * @param {number} one
   * @param {number} other
   */
  shrink(one, other) {
    const above = new Set(this.basesAbove(one));
    const top = /** @type {number} */ (this.basesAbove(other).find((base) => above.has(base)));
    const inside = new Set();
    for (let [at, from] of [[one, other], [other, one]]) {
      while (this.base[at] !== top) {
        inside.add(this.base[at]).add(this.base[this.mate[at]]);
        this.parent[at] = from;
        from = this.mate[at];
        at = this.parent[from];
      }
    }
    this.base.forEach((base, vertex) => {
      if (!inside.has(base)) return;
      this.base[vertex] = top;
      this.outer.add(vertex);
    });
  }
}

/**
 * @param {Layout} layout
 * @param {Square[]} cells  those to choose from
 */
function largestMatching(layout, cells) {
  /** @type {Map<number, number>} */
  const numbers = new Map();
  /** @type {number[][]} */
  const neighbours = [];
  const vertexOf = (/** @type {number} */ line) => {
    if (!numbers.has(line)) numbers.set(line, neighbours.push([]) - 1);
    return /** @type {number} */ (numbers.get(line));
  };
  const edges = cells.map((cell) => {
    // A cell where a diagonal crosses itself takes only that one, so it gets a second of its own.
    const [first, second = -1 - first] = layout.linesOf(cell);
    const [one, other] = [vertexOf(first), vertexOf(second)];
    neighbours[one].push(other);
    neighbours[other].push(one);
    return [one, other];
  });
  const { mate } = new Matcher(neighbours);
  return cells.filter((_, index) => {
    const [one, other] = edges[index];
    if (mate[one] !== other) return false;
    mate[one] = mate[other] = -1;
    return true;
  });
}
