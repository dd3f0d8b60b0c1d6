/** Biome refuses `any` in a .d.ts file, but it does not read the types in comments. */

/** @import { Rule } from "eslint" */

// Braces may nest, as in `{{ view: any }}`. To TypeScript, `*` and `?` mean `any` too.
const TYPE = /@\w+\s+(\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})/g;
const ANY = /\bany\b|^\{[*?]\}$/;

/** @type {Rule.RuleModule} */
const noAny = {
  create: ({ report, sourceCode }) => ({
    Program() {
      for (const { value, loc } of sourceCode.getAllComments())
        if ([...value.matchAll(TYPE)].some(([, type]) => ANY.test(type)))
          report({ loc, message: "Name the type, or use unknown." });
    },
  }),
};

export default { rules: { "no-any": noAny } };
