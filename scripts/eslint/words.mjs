/**
 * Options for `no-restricted-syntax` that find words outside the catalogue.
 * A linter cannot know what is shown, so they go by how a text looks and by where it is put.
 */

const MESSAGE = "CallExpression[callee.name=/^(msg|plural|term|rich)$/]";

/** Texts that are for the catalogue, for a programmer, or only compared: a key's name, say. */
const NOT_SHOWN = [
  `${MESSAGE} > *`,
  `${MESSAGE} > TemplateLiteral > *`,
  `${MESSAGE} > BinaryExpression *`,
  "NewExpression[callee.name=/Error$/] *",
  "BinaryExpression[operator=/^[!=]==$/] > *",
  "SwitchCase > .test",
  "Property > .key",
];

/** A capitalised word, a word that ends a sentence, or a word that only prose has. */
const PROSE =
  /(^|\s)(?!Clifftop|Bearer)[A-Z][a-z]+([.,:!?]?(\s|$))|\s[a-z]+[.!?](\s|$)|’|^An? [a-z]|(^|\s)(an?|the|of|and|or|is)\s/;
const LETTERS = /[A-Za-z]{2}/;

/** Where any word is shown. */
const SHOWN = [
  "CallExpression[callee.name=/^[hs]$/]:not([arguments.0.value='code']) > .arguments:not(:nth-child(1), :nth-child(2))",
  "CallExpression[callee.name=/^(announce|button|link|readAs|sheet|toast|toggle)$/] > .arguments:first-child",
  "CallExpression[callee.name='iconButton'] > .arguments:nth-child(2)",
  "Property[key.value='aria-label'] > .value",
  "Property[key.name=/^(label|placeholder|title)$/] > .value",
  "AssignmentExpression[left.property.name='textContent'] > .right",
];

const message = "Words that a player reads are a whole message: use msg, plural, term or rich.";

export default [
  { selector: `Literal[value=${PROSE}]:not(${NOT_SHOWN})`, message },
  { selector: `TemplateElement[value.raw=${PROSE}]:not(${NOT_SHOWN})`, message },
  { selector: `Literal[value=${LETTERS}]:matches(${SHOWN})`, message },
  {
    selector: `TemplateLiteral:matches(${SHOWN}) > TemplateElement[value.raw=${LETTERS}]`,
    message,
  },
];
