const isOffset = (coordinates) => "i" in coordinates;

class BaseGrid {
  constructor(config) {
    Object.assign(this, config, { sizeX: config.size, sizeY: config.size });
    Object.assign(this, { isGridless: this.type === 0, isSquare: this.type === 1, isHexagonal: this.type > 1 });
  }
  getTopLeftPoint(coordinates) {
    const { x, y } = this.getCenterPoint(coordinates);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }
  getVertices(coordinates) {
    const centre = this.getCenterPoint(coordinates);
    return this.getShape().map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y }));
  }
  /** The padded canvas around a scene, and where the scene's rectangle lies in it. */
  calculateDimensions(sceneWidth, sceneHeight, padding) {
    const [x, y] = [sceneWidth, sceneHeight].map((length) => Math.ceil((length * padding) / this.size) * this.size);
    const [width, height] = [sceneWidth + 2 * x, sceneHeight + 2 * y];
    return { x, y, width, height, rows: Math.ceil(height / this.size), columns: Math.ceil(width / this.size) };
  }
}

class GridlessGrid extends BaseGrid {
  getOffset(at) {
    return isOffset(at) ? { i: at.i, j: at.j } : { i: Math.floor(at.y), j: Math.floor(at.x) };
  }
  getCenterPoint(at) {
    return isOffset(at) ? { x: at.j, y: at.i } : { x: at.x, y: at.y };
  }
  getTopLeftPoint(at) {
    return this.getCenterPoint(at);
  }
  getShape() {
    return [];
  }
}

class SquareGrid extends BaseGrid {
  getOffset(at) {
    return isOffset(at) ? { i: at.i, j: at.j } : { i: Math.floor(at.y / this.size), j: Math.floor(at.x / this.size) };
  }
  getCenterPoint(at) {
    const { i, j } = this.getOffset(at);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }
  getShape() {
    return [-1, 1, 1, -1].map((x, n) => ({ x: (x * this.size) / 2, y: ((n < 2 ? -1 : 1) * this.size) / 2 }));
  }
}

/** A line is a column of flat-topped hexes or a row of pointy ones; a slot is a hex's index along its line. */
class HexagonalGrid extends BaseGrid {
  constructor(config, startsWhole = true) {
    super(config);
    Object.assign(this, { columns: this.type > 3, even: this.type % 2 === 1 });
    this.#radius = this.size / Math.sqrt(3);
    this.#start = startsWhole ? this.#radius : 0;
    this[this.columns ? "sizeX" : "sizeY"] = 2 * this.#radius;
  }
  #radius;
  /** The middle of the first line of hexes. */
  #start;
  #shift(line) {
    return (line % 2 === 0) === this.even ? 0.5 : 0;
  }
  getOffset(at) {
    if (isOffset(at)) return { i: at.i, j: at.j };
    const [across, along] = this.columns ? [at.x, at.y] : [at.y, at.x];
    const first = Math.floor((across - this.#start) / (1.5 * this.#radius));
    const [a, b] = [first, first + 1].map((line) => {
      const slot = Math.round(along / this.size - this.#shift(line));
      return this.columns ? { i: slot, j: line } : { i: line, j: slot };
    });
    const gap = (offset) => Math.hypot(this.getCenterPoint(offset).x - at.x, this.getCenterPoint(offset).y - at.y);
    return gap(a) <= gap(b) ? a : b;
  }
  getCenterPoint(at) {
    const { i, j } = this.getOffset(at);
    const [line, slot] = this.columns ? [j, i] : [i, j];
    const [across, along] = [this.#start + 1.5 * this.#radius * line, this.size * (slot + this.#shift(line))];
    return this.columns ? { x: across, y: along } : { x: along, y: across };
  }
  getShape() {
    return Array.from({ length: 6 }, (_, n) => {
      const angle = (this.columns ? Math.PI : -Math.PI / 2) + (n * Math.PI) / 3;
      return { x: this.#radius * Math.cos(angle), y: this.#radius * Math.sin(angle) };
    });
  }
  /** Fitted to the one published example of hex padding. */
  calculateDimensions(sceneWidth, sceneHeight, padding) {
    const stride = 1.5 * this.#radius;
    const [across, along] = this.columns ? [sceneWidth, sceneHeight] : [sceneHeight, sceneWidth];
    const padLines = Math.ceil((across * padding) / stride);
    const pads = [padLines * stride, (Math.ceil((along * padding) / this.size) + (padLines % 2) / 2) * this.size];
    const counts = [Math.ceil(across / stride) + 2 * padLines, Math.ceil((along + 2 * pads[1]) / this.size)];
    const lengths = padding ? [counts[0] * stride + this.#radius / 2, along + 2 * pads[1]] : [across, along];
    const [h, v] = this.columns ? [0, 1] : [1, 0];
    return { x: pads[h], y: pads[v], width: lengths[h], height: lengths[v], columns: counts[h], rows: counts[v] };
  }
}

export const grids = { BaseGrid, GridlessGrid, SquareGrid, HexagonalGrid };

export const makeGrid = (config, startsWhole) =>
  new ([GridlessGrid, SquareGrid][config.type] ?? HexagonalGrid)(config, startsWhole);
