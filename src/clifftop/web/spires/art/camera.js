/** The one projection that the board is drawn through, from above or tilted. It has no perspective. */

import { middle } from "../squares.js";

/**
 * How far a tilted board is turned, in degrees. At the angle of a knight's move, the middles of the
 * squares fall into columns 44.7 apart. Those in one column are too far apart for any tower to span,
 * so no middle is ever behind another.
 */
const YAW = (Math.atan(1 / 2) * 180) / Math.PI;
/** Half the width and height of an oval round that middle, which no other square's touches. */
const REACH = [22.3, 30];
/** Each is given from above, and tilted. */
const SQUASH = [1, 0.72];
const RISE = [7.5, 27];
const VIEW_BOX = [
  [-272, -276, 544, 558],
  [-352, -340, 704, 616],
];

/** Whole numbers are much quicker to write out than fractions. @param {number} number */
const short = (number) => `${Math.round(10 * number)}e-1`;

/** Some points, as SVG lists them. @param {number[][]} points */
export const listed = (points) =>
  points.map((point) => `${short(point[0])},${short(point[1])}`).join(" ");

/** @param {number[][]} points */
export const polygon = (points) => `M${listed(points)}Z`;

export class Camera {
  /**
   * @param {number} tilt 0 from above, and 1 when tilted
   * @param {number} [turns] clockwise quarters
   * @param {boolean} [isPassing] it lasts for one frame, on the way to another view, so fine detail is left out
   */
  constructor(tilt, turns = 0, isPassing = false) {
    this.isPassing = isPassing;
    this.tilt = tilt;
    this.turns = turns;
    this.yaw = YAW * tilt + 90 * turns;
    this.cos = Math.cos((this.yaw * Math.PI) / 180);
    this.sin = Math.sin((this.yaw * Math.PI) / 180);
    this.squash = this.between(SQUASH);
    /** The height of a tier on the screen. */
    this.rise = this.between(RISE);
  }

  /** @param {number[]} values from above, and tilted */
  between([flat, tilted]) {
    return flat + (tilted - flat) * this.tilt;
  }

  get viewBox() {
    return VIEW_BOX[0].map((flat, n) => this.between([flat, VIEW_BOX[1][n]])).join(" ");
  }

  /** Where a point of the board is on the screen. @param {number[]} point @param {number} [level] */
  project(point, level = 0) {
    const { cos, sin, squash, rise } = this;
    const [x, y] = point;
    return [x * cos - y * sin, (x * sin + y * cos) * squash - level * rise];
  }

  /** Lays a flat drawing on the ground, to turn with the board. */
  get ground() {
    return `scale(1 ${this.squash}) rotate(${this.yaw})`;
  }

  /** The same for one that stays the right way up. */
  get floor() {
    return `scale(1 ${this.squash}) rotate(${YAW * this.tilt})`;
  }

  /** What is nearer has more. @param {string} square */
  depthOf(square) {
    return this.project(middle(square))[1];
  }

  /** Where a square is in the rows and columns that the player sees. @param {string} square */
  inGrid(square) {
    return new Camera(0, this.turns).project(middle(square));
  }

  /** The part of the screen where a tap is for a square, whatever stands in front of it. @param {string} square @param {number} level */
  reachOf(square, level) {
    const [x, y] = this.project(middle(square), this.tilt && level);
    if (!this.tilt) return `M${x - 50} ${y - 50}h100v100h-100z`;
    const half = (/** @type {number} */ way) => `a${REACH} 0 10${2 * way * REACH[0]} 0`;
    return `M${x - REACH[0]} ${y}${half(1)}${half(-1)}z`;
  }
}

export const FROM_ABOVE = new Camera(0);
