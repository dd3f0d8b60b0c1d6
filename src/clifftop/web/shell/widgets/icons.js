/** Line icons, on a 24×24 grid. */

import { h, ornament, path } from "./dom.js";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  more: "M4 12a1 1 0 102 0 1 1 0 10-2 0M11 12a1 1 0 102 0 1 1 0 10-2 0M18 12a1 1 0 102 0 1 1 0 10-2 0",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.500a6 6 0 0112 0c0 3.500-3 4.500-3 6.500z",
  info: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 11v6M12 7.500v.1",
  plus: "M12 5v14M5 12h14",
  book: "M12 6C10 4.500 6 4.500 3 5v13c3-.5 7-.5 9 1.500 2-2 6-2 9-1.500V5c-3-.5-7-.5-9 1zv13",
  friends:
    "M5.500 8a3.500 3.500 0 107 0 3.500 3.500 0 10-7 0M2 20c0-7 14-7 14 0M16 5c4 0 4 6 0 6M19 15c2 1 3 2.500 3 5",
  robot: "M5 9h14v11H5zM12 9V5.500M12 4.500v.1M9.500 13.500v1M14.500 13.500v1M2 13v3M22 13v3",
  lantern: "M9 6a3 3 0 016 0M7 9l2-3h6l2 3zl1 11h8l1-11M6.500 20.500h11M12 13v3.500",
  exit: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  peak: "M2 20L9.500 5l4.500 9 2.500-4L22 20z",
  flag: "M5 21V4h13l-3 4.500 3 4.500H5",
  steps: "M3 19h6v-5h6V9h6V4",
  list: "M9 6h11M9 12h11M9 18h11M4.500 6v.1M4.500 12v.1M4.500 18v.1",
  chart: "M3 4v16h18M6 15l4-5 4 3 6-7",
  file: "M6 3h8l5 5v13H6zM14 3v5h5M9 13h7M9 17h7",
  phone: "M7 2.500h10v19H7zM11 18h2",
  settings:
    "M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 104 0 2 2 0 10-4 0M7 17a2 2 0 104 0 2 2 0 10-4 0",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  turn: "M20 4v5h-5M19.500 9A8 8 0 1020 13",
  cube: "M12 3l8 4.500v9L12 21l-8-4.500v-9zM4 7.500l8 4.500 8-4.500M12 12v9",
  star: "M12 3l2.700 5.800 6.300.8-4.600 4.400 1.200 6.300-5.600-3.100-5.600 3.100 1.200-6.300L3 9.600l6.300-.8z",
  search: "M4 10.500a6.500 6.500 0 1013 0 6.500 6.500 0 10-13 0M15.500 15.500L21 21",
  closer:
    "M3 10.500a7.500 7.500 0 1015 0 7.500 7.500 0 10-15 0M16 16l5 5M7.500 10.500h6M10.500 7.500v6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 106 0 3 3 0 10-6 0",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.500 6.500l4 4",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H3.500c0 3 1 5 4 5M17 6h3.500c0 3-1 5-4 5M12 14v6M8 20h8",
  user: "M8 8a4 4 0 108 0 4 4 0 10-8 0M4 21c0-8 16-8 16 0",
  swords: "M4 4l15 15M20 4L5 19M14 19l5-5M5 14l5 5",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  half: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M8 10h8M8 14h8",
  sound: "M3 9.500h3.500L12 5v14l-5.500-4.500H3zM15.500 9a4 4 0 010 6M18 6a8 8 0 010 12",
  muted: "M3 9.500h3.500L12 5v14l-5.500-4.500H3zM16 9.500l5 5M21 9.500l-5 5",
  pause: "M9 5v14M15 5v14",
  play: "M8 5l11 7-11 7z",
  up: "M12 20V5M6 11l6-6 6 6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  keys: "M2.500 6h19v12h-19zM7 10v.1M12 10v.1M17 10v.1M8 14.500h8",
  check: "M5 13l4.500 4.500L19 7",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export const icon = (name) => ornament("0 0 24 24", "icon", path(ICONS[name]));

/** @param {IconName} name @param {string} label @param {() => unknown} onclick */
export const iconButton = (name, label, onclick) =>
  h(
    "button",
    {
      type: "button",
      class: "round",
      "aria-label": label,
      title: label,
      "data-key": name,
      onclick,
    },
    icon(name),
  );

/** An icon over its name. @param {IconName} name @param {string} label @param {() => unknown} onclick */
export const toolButton = (name, label, onclick) =>
  h("button", { type: "button", class: "tool", onclick }, icon(name), h("small", {}, label));
