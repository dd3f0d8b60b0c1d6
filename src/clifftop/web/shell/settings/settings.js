/** The player's preferences. */

import { player } from "../data/player.js";
import { standalone } from "../data/standalone.js";
import { prefer, preferences } from "../data/storage.js";
import { link } from "../widgets/dom.js";
import { choices, toggle } from "../widgets/fields.js";
import { icon } from "../widgets/icons.js";
import { msg, term } from "../widgets/messages.js";
import { sheet } from "../widgets/sheets.js";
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
    toggle(msg("Show each tower’s level as a number in Spires"), now.numbers, (numbers) => {
      prefer({ numbers });
      applyTheme();
    }),
    toggle(msg("Ask before an action that loses at once"), now.warnings, (warnings) =>
      prefer({ warnings }),
    ),
    toggle(msg("Show others’ moves quickly"), now.quick, (quick) => prefer({ quick })),
  ];
  sheet(msg("Settings"), [
    theme.element,
    soundSettings(),
    toggles.map((each) => each.element),
    standalone ? standalone.storageSettings() : clubSettings(),
  ]);
}

function clubSettings() {
  const label = player() ? msg("Your account") : msg("Choose a name, or sign in");
  return [
    phrasesSetting(),
    notificationSetting(),
    link([icon("user"), label], "#/account", "menu-item"),
  ];
}
