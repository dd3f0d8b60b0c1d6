/**
 * Holds the page's scripts and styles to the browsers in package.json, by MDN's compatibility data.
 * The ready-made plugins read too little of that data: they let light-dark() through.
 */

/** @import { Identifier } from "@mdn/browser-compat-data" */
/** @import { Rule } from "eslint" */

import data from "@mdn/browser-compat-data/forLegacyNode";
import browserslist from "browserslist";

const BROWSERS = browserslist().map((name) => name.replace("ios_saf", "safari_ios").split(/[ -]/));
const { api, javascript } = data;
const { properties, selectors, types, "at-rules": atRules } = data.css;
const GLOBALS = { ...api, ...api.Window, ...javascript.builtins };
const FUNCTIONS = { ...types, ...types.color, ...types.image, ...types["easing-function"] };

/** Without one of these properties, the page only looks a little plainer. */
const OPTIONAL = /^(cursor|font-family|resize|scrollbar-width|user-select|-webkit-.*)$/;

/** A linter sees no types, so a method of one of these is known by its name alone. */
const COMMON = "Array String Set Map Node Element HTMLElement HTMLDialogElement".split(" ");

/** @param {string | false | undefined} release @param {string} version */
const isBy = (release, version) =>
  release && Number.parseFloat(release.replace("≤", "")) <= Number(version);

/** @param {Identifier | undefined} feature @returns {string[] | undefined} a browser and version */
const lacking = (feature) =>
  feature?.__compat
    ? BROWSERS.findLast(([browser, version]) =>
        [feature.__compat.support[browser]]
          .flat()
          .every(
            (support) =>
              support.prefix ||
              support.alternative_name ||
              support.flags ||
              !isBy(support.version_added, version) ||
              isBy(support.version_removed, version),
          ),
      )
    : undefined;

/** @param {string} name */
function method(name) {
  const known = COMMON.map((type) => GLOBALS[type][name]).filter((found) => found?.__compat);
  return known.every(lacking) ? known[0] : undefined;
}

/** `URL.canParse` or `document.fullscreen`. @param {string} owner @param {string} name */
function member(owner, name) {
  const type = GLOBALS[owner[0].toUpperCase() + owner.slice(1)];
  return type?.[`${name}_static`] ?? type?.[name];
}

/** @type {Rule.RuleModule} */
const supported = {
  create({ report, sourceCode }) {
    /** @param {Rule.Node} node @param {Identifier | undefined} feature */
    const check = (node, feature) => {
      const browser = lacking(feature);
      if (browser) report({ node, message: `${browser.join(" ")} lacks this.` });
    };
    /** A style may use anything once it has asked for it. @type {typeof check} */
    const style = (node, feature) =>
      sourceCode.getAncestors(node).some(({ name }) => name === "supports") || check(node, feature);
    return {
      Program() {
        const { through, variables } = sourceCode.scopeManager.globalScope;
        const uses = [...through, ...variables.flatMap(({ references }) => references)];
        for (const { identifier } of uses) {
          const { name, parent } = identifier;
          check(identifier, GLOBALS[name]);
          if (parent.object !== identifier) continue;
          const isTested = sourceCode.text.includes(`"${parent.property.name}" in ${name}`);
          if (!isTested) check(parent, member(name, parent.property.name));
        }
      },
      "CallExpression > MemberExpression.callee": (node) => check(node, method(node.property.name)),
      StaticBlock: (node) => check(node, javascript.classes.static.initialization_blocks),
      "Literal[regex.pattern=/\\(\\?<[=!]/]": (node) =>
        check(node, javascript.regular_expressions.lookbehind_assertion),

      Declaration(node) {
        if (OPTIONAL.test(node.property)) return;
        style(node, properties[node.property]);
        for (const part of node.value.children ?? [])
          style(part, properties[node.property]?.[part.name]);
      },
      // The value of a custom property is not parsed.
      Raw(node) {
        for (const [, name] of node.value.matchAll(/([\w-]+)\(/g)) style(node, FUNCTIONS[name]);
      },
      Function: (node) => style(node, FUNCTIONS[node.name]),
      "Function > Identifier[name='from']": (node) => style(node, types.color.rgb.relative_syntax),
      Dimension: (node) => style(node, types.length[node.unit]),
      "PseudoClassSelector, PseudoElementSelector": (node) => style(node, selectors[node.name]),
      "Rule Rule, Rule Atrule": (node) => style(node, selectors.nesting),
      Atrule: (node) => style(node, atRules[node.name]),
      Feature: (node) => style(node, atRules.media[node.name]),
      FeatureRange: (node) => style(node, atRules.media.range_syntax),
    };
  },
};

export default { rules: { supported } };
