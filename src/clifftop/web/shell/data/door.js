/** A club's password is asked for by the server, in place of the page. */

// If a reload brought the page back and not the door, another would do no better.
let hasKnocked = Boolean(history.state?.knocked);
if (hasKnocked) history.replaceState({ ...history.state, knocked: false }, "");

export function showDoor() {
  if (hasKnocked) return;
  hasKnocked = true;
  history.replaceState({ ...history.state, knocked: true }, "");
  location.reload();
}
