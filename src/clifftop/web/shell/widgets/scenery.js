/** The city on its cliff at dusk, and the lanterns that rise over it after a win. */

import { h, ornament, path, s } from "./dom.js";

/** Each building's middle, width, storeys and roof. @type {[number, number, number, string][]} */
const CITY = [
  [448, 34, 1, "gable"],
  [486, 44, 2, "dome"],
  [530, 38, 1, "gable"],
  [574, 58, 3, "spire"],
  [702, 46, 2, "spire"],
  [640, 72, 4, "dome"],
  [748, 50, 3, "dome"],
  [792, 36, 1, "gable"],
  [60, 40, 2, "dome"],
  [102, 34, 1, "gable"],
  [1096, 36, 1, "gable"],
  [1138, 46, 3, "spire"],
];

/** @param {[number, number, number, string]} building */
function tower([x, width, storeys, roof]) {
  const parts = [];
  let [y, half] = [x > 300 && x < 900 ? 262 : 318, width / 2];
  for (let storey = 0; storey < storeys; storey++) {
    half = (width / 2) * (1 - 0.14 * storey);
    y -= 30;
    parts.push(
      path(`M${x - half} ${y}h${2 * half}v31h${-2 * half}z`, "wall"),
      path(`M${x + half * 0.45} ${y}H${x + half}v31H${x + half * 0.45}z`, "wall-shade"),
      path(`M${x - half - 2} ${y - 1}h${2 * half + 4}v4h${-2 * half - 4}z`, "ledge"),
      (half > 21 ? [-13, 1] : [-5]).map((dx) =>
        path(`M${x + dx} ${y + 23}v-9a3.500 3.500 0 017 0v9z`, "window"),
      ),
    );
  }
  const peak = y - (roof === "spire" ? 2.3 : roof === "dome" ? 0.92 : 0.8) * half;
  const shape =
    roof === "dome"
      ? `M${x - half * 0.9} ${y}a1 1 0 01${half * 1.8} 0z`
      : `M${x - half - 3} ${y}L${x} ${peak}L${x + half + 3} ${y}z`;
  parts.push(path(shape, roof === "dome" ? "cupola" : "roof"));
  if (roof !== "gable")
    parts.push(
      s("circle", { cx: x, cy: peak - 5, r: 11, class: "glow" }),
      s("circle", { cx: x, cy: peak - 5, r: 3.5, class: "window" }),
    );
  return parts;
}

export function city() {
  const stars = Array.from({ length: 46 }, (_, n) =>
    s("circle", {
      cx: (n * 389) % 1200,
      cy: (n * n * 37) % 190,
      r: n % 4 ? 0.9 : 1.6,
      class: "night-star",
    }),
  );
  const picture = ornament(
    "0 0 1200 420",
    "city",
    stars,
    s("circle", { cx: 410, cy: 300, r: 120, class: "glow" }),
    s("circle", { cx: 410, cy: 300, r: 70, class: "sun" }),
    path(
      "M200 255h110a7 7 0 010 14H200a7 7 0 010-14zM800 168h170a8 8 0 010 16H800a8 8 0 010-16zM870 196h150a7 7 0 010 14H870a7 7 0 010-14z",
      "cloud",
    ),
    path("M0 345l150-50 110 35 70-15 120 35 390-10 90-45 90 30 80-20 100 30v30H0z", "hills"),
    path("M0 350h1200v70H0z", "sea"),
    path("M300 362h120M330 374h90M310 387h70M880 372h70M930 392h90M170 384h60", "glint"),
    CITY.map(tower),
    path(
      "M420 260H822l10 22-12 26 24 34-6 36 30 42H392l34-46-6-34 18-30-20-26zM0 316h134l12 30-8 26 28 48H0zM1066 316H1200v104h-166l26-44-8-30z",
      "cliff",
    ),
    path(
      "M700 268H825l7 14-12 26 24 34-6 36 30 42H690l22-50-22-44 18-26zM470 290l26 20-8 44 14 30-34-22 6-36zM570 300l22 30-10 50-14-40z",
      "cliff-shade",
    ),
    path("M416 258H826v8H416zM0 315h138v6H0zM1062 315H1200v6h-138z", "ledge"),
  );
  picture.setAttribute("preserveAspectRatio", "xMidYMax slice");
  return picture;
}

/** @param {string} colour the winner's */
export function releaseLanterns(colour) {
  const sky = h("div", { class: `lanterns ${colour}`, "aria-hidden": "true" });
  for (let n = 0; n < 12; n++) {
    const lantern = sky.appendChild(h("i"));
    lantern.style.left = `${(n * 41) % 96}%`;
    lantern.style.animationDelay = `${Math.random() * 1.4}s`;
    // Sized by its type, as a scaled layer costs more to draw at each frame.
    lantern.style.fontSize = `${0.7 + Math.random() * 0.7}rem`;
  }
  document.body.append(sky);
  setTimeout(() => sky.remove(), 6000);
}
