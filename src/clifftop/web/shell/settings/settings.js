/** The player's preferences. */

import { showNotation } from "../data/notation.js";
import { player } from "../data/player.js";
import { standalone } from "../data/standalone.js";
import { prefer, preferences } from "../data/storage.js";
import { link } from "../widgets/dom.js";
import { choices, toggle } from "../widgets/fields.js";
import { icon } from "../widgets/icons.js";
import { msg, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";
import { languageSetting } from "./language.js";
import { soundSettings } from "./mute.js";
import { notificationSetting } from "./notifications.js";
import { phrasesSetting } from "./phrases.js";

export function applyTheme() {
  document.documentElement.dataset.theme = preferences().theme;
  document.documentElement.classList.toggle("unnumbered", !preferences().numbers);
}

export function openSettings() {
  const now = preferences();
  const theme = choices(
    term("the page’s colours", "Look"),
    [
      ["auto", term("the page’s colours", "Automatic")],
      ["light", term("the page’s colours", "Light")],
      ["dark", term("the page’s colours", "Dark")],
    ],
    now.theme,
    () => {
      prefer({ theme: theme.value });
      applyTheme();
    },
  );
  const toggles = [
    toggle(msg("Show each spire’s level as a number"), now.numbers, (numbers) => {
      prefer({ numbers });
      applyTheme();
    }),
    toggle(msg("Ask before an action that loses at once"), now.warnings, (warnings) =>
      prefer({ warnings }),
    ),
    toggle(msg("Show others’ moves quickly"), now.quick, (quick) => prefer({ quick })),
    toggle(msg("Show move notation"), now.notation, showNotation),
  ];
  sheet(msg("Settings"), [
    languageSetting(),
    theme.element,
    soundSettings(),
    toggles.map((each) => each.element),
    standalone ? standalone.storageSettings() : clubSettings(),
  ]).classList.add("settings");
}

function clubSettings() {
  const label = player() ? msg("Your account") : msg("Choose a name, or sign in");
  return [
    phrasesSetting(),
    notificationSetting(),
    link([icon("user"), label], "#/account", "menu-item"),
  ];
}
