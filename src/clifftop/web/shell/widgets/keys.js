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
