/** Keyboard shortcuts that hold on any layout. */

/**
 * The Latin letter that a key stands for, in lower case. A Latin layout is taken at its word, wherever
 * it puts the letter; in another script it is the letter of that place on a QWERTY keyboard.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  const isOtherScript = /[\p{Letter}\p{Mark}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherScript ? code.replace(/^Key/, "") : key).toLowerCase();
}

/**
 * A screen's shortcuts, by a key's name or its lower-case letter. A sheet or a field has the keys first.
 * @param {Record<string, () => unknown>} actions @param {AbortSignal} signal @param {() => boolean} areOn
 */
export function onKeys(actions, signal, areOn) {
  const pressed = (/** @type {KeyboardEvent} */ event) => {
    const action = actions[event.key] ?? actions[letterOf(event)];
    const isTaken = document.querySelector("dialog, :is(input, select, option, textarea):focus");
    if (!action || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!areOn()) return;
    event.preventDefault();
    // Only an arrow is meant to be held down.
    if (!event.repeat || /^Arrow/.test(event.key)) action();
  };
  addEventListener("keydown", pressed, { signal });
}
