// Fails if a style or script uses what the oldest supported browsers lack, by MDN's compatibility data.
// The stylelint and ESLint plugins for this miss light-dark(), subgrid and most of the DOM.
//
// Usage: node .ci/browsers.mjs FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import * as csstree from "css-tree";
import ts from "typescript";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { safari_ios: 16, firefox: 115, chrome: 109 };
// What a page does well without. A style that needs more goes in @supports, and a script tests for it.
const EXTRAS = new Set([
  ...["text-wrap", "cursor", "resize", "scrollbar-width", "scrollbar-color", "overflow-anchor", "outline", "field-sizing", "font-family"],
  ...["-webkit-tap-highlight-color", "-webkit-text-size-adjust", "forced-color-adjust", "print-color-adjust"],
  ...["vibrate", "share", "navigationPreload", "userActivation", "hasBeenActive", "getCoalescedEvents"],
]);

const has = (browser, prefix) => (entry) =>
  Number.parseFloat(String(entry.version_added).replace("≤", "")) <= FLOOR[browser] &&
  !entry.flags && !entry.alternative_name && (!entry.prefix || entry.prefix === prefix) &&
  !(Number.parseFloat(entry.version_removed) <= FLOOR[browser]);

const lacking = (feature, prefix) =>
  Object.keys(FLOOR).filter((name) => feature?.__compat && ![feature.__compat.support[name]].flat().some(has(name, prefix)));

/** Every feature under `tree`, to this depth, by its name. */
function byName(tree, depth, found = new Map()) {
  for (const [key, feature] of Object.entries(tree)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    found.set(name, [...(found.get(name) ?? []), feature]);
    if (depth > 1) byName(feature, depth - 1, found);
  }
  return found;
}
const functions = byName(css.types, 3);
const members = byName(javascript.builtins, 2, byName(api, 2));
// With only a name to go by, it is lacking if every feature of that name is.
const leastLacking = (features = []) => features.toSorted((a, b) => lacking(a).length - lacking(b).length)[0];

function checkStyles(path, report) {
  const sheet = csstree.parse(readFileSync(path, "utf8"), { positions: true, parseCustomProperty: true });
  csstree.walk(sheet, function (node) {
    const property = (node.type === "Declaration" ? node : this.declaration)?.property;
    if (EXTRAS.has(property) || node.name === "supports") return this.skip;
    const [name, feature] = {
      Declaration: [property, css.properties[property]],
      Identifier: [`${property}: ${node.name}`, css.properties[property]?.[node.name]],
      Function: [`${node.name}()`, leastLacking(functions.get(node.name))],
      Dimension: [node.unit, css.types.length[node.unit]],
      PseudoClassSelector: [`:${node.name}`, css.selectors[node.name]],
      PseudoElementSelector: [`::${node.name}`, node.name?.[0] !== "-" && css.selectors[node.name]],
      NestingSelector: ["nesting", css.selectors.nesting],
      Atrule: [`@${node.name}`, css["at-rules"][node.name]],
      Feature: [node.name, css["at-rules"].media[node.name]],
      FeatureRange: ["a media range", node.kind === "media" && css["at-rules"].media.range_syntax],
    }[node.type] ?? [];
    const isPrefixedToo = this.block?.children.some((other) => other.property === `-webkit-${property}`);
    report(path, node.loc?.start.line, name, lacking(feature, isPrefixedToo && "-webkit-"));
  });
}

function checkScripts(paths, report) {
  const program = ts.createProgram(paths, { allowJs: true, target: ts.ScriptTarget.ESNext, types: [] });
  const checker = program.getTypeChecker();
  // Our own methods, which may share a name with a browser's.
  const ours = new Set(paths.flatMap((path) => [...readFileSync(path, "utf8").matchAll(/^\s*(?:async )?(\w+)(?::|\(.*\) \{)/gm)].map((match) => match[1])));
  function featureOf(node) {
    if (ts.isRegularExpressionLiteral(node)) return /\(\?<[=!]/.test(node.text) && javascript.regular_expressions.lookbehind_assertion;
    if (!ts.isIdentifier(node) || EXTRAS.has(node.text)) return;
    const declared = checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (declared && !(declared.name && program.isSourceFileDefaultLibrary(declared.getSourceFile()))) return;
    const owner = declared?.parent.name?.text.replace(/Constructor$/, "");
    const isUntypedCall = node.parent.name === node && node.parent.parent.expression === node.parent && ts.isCallExpression(node.parent.parent);
    const byType = (api[owner] ?? javascript.builtins[owner] ?? javascript.builtins.Intl[owner])?.[node.text];
    return byType ?? ((declared || (isUntypedCall && !ours.has(node.text))) && leastLacking(members.get(node.text)));
  }
  for (const path of paths) {
    const file = program.getSourceFile(path);
    (function visit(node) {
      report(path, file.getLineAndCharacterOfPosition(node.getStart()).line + 1, node.text, lacking(featureOf(node)));
      ts.forEachChild(node, visit);
    })(file);
  }
}

function report(path, line, name, browsers) {
  if (!browsers.length) return;
  console.log(`${path}:${line} ${name} is not in ${browsers.map((each) => `${each} ${FLOOR[each]}`).join(", ")}`);
  process.exitCode = 1;
}

const files = readdirSync(process.argv[2], { recursive: true }).filter((name) => !/^(vendor|admin)/.test(name)).map((name) => join(process.argv[2], name));
for (const path of files.filter((name) => name.endsWith(".css"))) checkStyles(path, report);
checkScripts(files.filter((name) => name.endsWith(".js")), report);
