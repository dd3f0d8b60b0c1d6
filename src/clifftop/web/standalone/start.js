/** Makes the page its own back end. Only the static site's page loads this, before main.js. */

import { useStandalone } from "../shell/data/standalone.js";
import { follow, request, table } from "./backend.js";
import { keepSiteOffline } from "./offline.js";
import { showStatus } from "./status.js";
import { storageSettings } from "./transfer.js";

let hasBegun = false;

useStandalone({
  request,
  follow,
  storageSettings,
  showStatus,
  loadTheRest() {
    if (!hasBegun) void keepSiteOffline(table.ready());
    hasBegun = true;
  },
});
