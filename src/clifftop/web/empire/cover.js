/** The picture that stands for Empire. */

/** @import { Cover } from "../shell/types.js" */

import { sampleTile, still } from "./land.js";

/** @type {Cover} */
export default {
  draw: () =>
    still(
      [sampleTile("0,0", "yellow"), sampleTile("1,0", "red", true), sampleTile("0,1", "blue")],
      [
        ["0,0a", "ember", 3],
        ["1,0c", "tide", 2],
        ["0,1b", "plum", 1],
        ["1,0b", "moss", 1],
      ],
    ),
};
