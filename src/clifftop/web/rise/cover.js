/** The picture that stands for Rise. */

/** @import { Cover } from "../shell/types.js" */

import { still } from "./art.js";

/** @type {Cover} */
export default {
  draw: () =>
    still("0,0 1,0 1,-1 0,-1 -1,0 -1,1 0,1 2,-1 -2,1", {
      ember: "1,0 1,-1 0,-1 -1,0 -1,1 0,1",
      tide: "2,-1 -2,1",
      towers: [{ cell: "0,0", owner: 0, layers: 3, growing: false }],
    }),
};
