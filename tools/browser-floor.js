// Fails if the client names a feature that the oldest supported browsers lack, going by MDN's data.
// It compares names, not types, so a member counts as missing only if no object has it in those browsers.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { transformSync } from "esbuild";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { safari: 16.4, safari_ios: 16.4, chrome: 111, firefox: 121 };
/** A page is whole without these. */
const OPTIONAL = new Set([
  "text-wrap",
  "content-visibility",
  "contain-intrinsic-size",
  "forced-color-adjust",
  "accent-color",
  "user-select",
  "hyphens",
  "resize",
  "print-color-adjust",
  "paint-order", // late only for HTML text, and we use it in SVG
  "page", // @page only asks for margins, and a browser has its own
  "-webkit-tap-highlight-color",
  "share", // its button shows only where the browser has it
]);

/** @param {any} feature */
const isSupported = (feature) =>
  Object.entries(FLOOR).every(([browser, oldest]) =>
    [feature.__compat?.support[browser] ?? []]
      .flat()
      .some(
        (each) =>
          !each.flags &&
          !each.prefix &&
          !each.version_removed &&
          Number.parseFloat(`${each.version_added}`.replace("≤", "")) <= oldest,
      ),
  );

/** The names of which no feature is supported. @param {[string, any][]} features */
function missingOf(features) {
  const supported = new Set(features.filter(([, feature]) => isSupported(feature)).map(([name]) => name));
  return new Set(
    features.map(([name]) => name).filter((name) => !supported.has(name) && !OPTIONAL.has(name)),
  );
}

const objects = Object.entries({
  ...data.api,
  ...data.javascript.builtins,
  ...data.javascript.builtins.Intl,
});
const members = objects.flatMap(([, object]) =>
  Object.entries(object).map(([name, member]) => [name.replace("_static", ""), member]),
);
const css = (/** @type {any} */ group) => missingOf(Object.entries(group));

/** What to look for in each kind of file, and the names that may not be found. @type {Record<string, [RegExp, Set<string>][]>} */
const CHECKS = {
  js: [
    [/(?<!\.)\.(\w+)\(/g, missingOf(/** @type {[string, any][]} */ (members))],
    [/\bnew (\w+)/g, missingOf(objects)],
  ],
  css: [
    [/[{;]([a-z-]+):[^{};]*(?=[;}])/g, css(data.css.properties)],
    [/[\w\])\s]::?([a-z-]+)[^{};]*\{/g, css(data.css.selectors)],
    [/@([a-z-]+)/g, css(data.css["at-rules"])],
    [/\((?:min-|max-)?([a-z-]+)[:)][^{};]*\{/g, css(data.css["at-rules"].media)],
    [
      /\b([a-z-]+)\(/g,
      missingOf([...Object.entries(data.css.types), ...Object.entries(data.css.types.color)]),
    ],
  ],
};

/** @type {(path: string, source: string, ownNames: Set<string>) => string[]} */
export function faultsIn(path, source, ownNames = new Set()) {
  const loader = path.endsWith(".css") ? "css" : "js";
  // esbuild would rewrite \p{…} for any target, as the list of properties keeps growing.
  const supported = { "regexp-unicode-property-escapes": true };
  const print = (/** @type {string[]} */ target) =>
    transformSync(source, { loader, target, supported, minifyWhitespace: true }).code;
  const code = print(["esnext"]);
  const floor = ["safari", "chrome", "firefox"].map(
    (browser) => browser + FLOOR[/** @type {"safari"} */ (browser)],
  );
  // esbuild rewrites syntax that a target lacks. In styles it only adds prefixes, apart from nesting.
  const hasNewSyntax = loader === "js" ? print(floor) !== code : /&/.test(code);
  const names = CHECKS[loader].flatMap(([pattern, missing]) =>
    [...code.matchAll(pattern)]
      .map((found) => found[1])
      .filter((name) => missing.has(name) && !ownNames.has(name)),
  );
  return [...new Set([...names, ...(hasNewSyntax ? ["its syntax"] : [])])].map((name) => `${path}: ${name}`);
}

if (import.meta.filename === process.argv[1]) {
  const paths = ["client", "widgets", "templates"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const sources = paths
    .filter((path) => /\.(js|css)$/.test(path))
    .map((path) => [path, readFileSync(path, "utf8")]);
  // Our own classes and methods may share a name with a browser's.
  const declared = /(?:class |this\.|^ +(?:async |\*)?)(\w+)(?: = |\(.*\) \{| \{| extends|: \()/gm;
  const ownNames = new Set(
    sources.flatMap(([path, source]) =>
      path.endsWith(".js") ? [...source.matchAll(declared)].map((found) => found[1]) : [],
    ),
  );
  const faults = sources.flatMap(([path, source]) => faultsIn(path, source, ownNames));
  for (const fault of faults) console.error(`${fault} is newer than the oldest supported browsers`);
  process.exitCode = Number(faults.length > 0);
}
