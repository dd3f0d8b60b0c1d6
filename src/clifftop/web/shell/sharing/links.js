/** Links to give away: Copy, Share and a QR code. */

import { ask } from "../data/api.js";
import { catalog } from "../data/catalog.js";
import { button, fill, h, path, s } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { msg, rich, term } from "../widgets/messages.js";
import { toast } from "../widgets/sheets.js";
import { BRAND } from "../widgets/title.js";

const LOOPBACK = /^(localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0)$/;

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
export function copyButton(field, className = "primary") {
  const copy = async () => {
    field.select();
    // Over plain HTTP there is no navigator.clipboard.
    const copied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    );
    toast(
      copied || document.execCommand("copy")
        ? msg("Copied.")
        : msg("The text is selected. Use your browser’s Copy command."),
    );
  };
  return button([icon("copy"), term("a button", "Copy")], copy, className);
}

/** @param {string[]} rows of "0" and "1" */
function qrCode(rows) {
  const size = rows.length + 8;
  const dark = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x + 4} ${y + 4}h1v1h-1z` : "")),
  );
  return s(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": msg("The link as a QR code") },
    path(dark.join("")),
  );
}

/** @param {string} label @param {string} fragment the part of the address after "#/" */
export async function shareable(label, fragment) {
  const { shared_url: shared, command } = await catalog();
  const local = LOOPBACK.test(location.hostname);
  const preferShared = shared && (local || shared.startsWith("https:"));
  const url = `${preferShared ? `${shared}/` : location.origin + location.pathname}#/${fragment}`;
  const field = h("input", {
    type: "text",
    readonly: true,
    value: url,
    "aria-label": label,
  });
  field.addEventListener("focus", () => field.select());
  const share =
    "share" in navigator &&
    button([icon("share"), msg("Share")], () =>
      navigator.share({ title: BRAND, url }).catch(() => {}),
    );
  const code = h("div", { class: "qr" });
  ask("ui/qr", { body: { link: url } }).then(
    (rows) => fill(code, qrCode(rows)),
    () => code.remove(),
  );
  const warning = h(
    "p",
    { class: "caution" },
    rich(
      "This link works only on this computer. To reach your home network, restart with {home}; to reach anywhere, with {anywhere}.",
      {
        home: h("code", {}, `${command} serve --host 0.0.0.0`),
        anywhere: h("code", {}, `${command} serve --share`),
      },
    ),
  );
  return h(
    "div",
    { class: "sharing" },
    local && !shared && command && warning,
    field,
    h("div", { class: "actions" }, copyButton(field), share),
    code,
  );
}
