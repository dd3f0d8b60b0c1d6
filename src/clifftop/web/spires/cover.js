/** The picture that stands for Spires. */

/** @import { Cover } from "../shell/types.js" */

import { Camera } from "./art/camera.js";
import { still } from "./art/still.js";

/** @type {Cover} */
export default {
  styles: ["art/style.css"],
  draw: () =>
    still(["b3", "c3", "b2", "c2"], {
      heights: { b3: 3, c3: 2, b2: 1 },
      caps: ["b3"],
      ember: ["c3"],
      tide: ["c2"],
      camera: new Camera(1),
      isScenic: true,
    }),
};
