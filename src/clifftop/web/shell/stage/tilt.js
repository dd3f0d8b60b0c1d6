/** Whether a board that can be tilted is. The choice holds from one screen and visit to the next. */

import { prefer, preferences } from "../data/storage.js";

export const isTiltPreferred = () => preferences().tilted;

/** @param {boolean} tilted */
export const preferTilt = (tilted) => prefer({ tilted });
