// Bundles the site: node build.js REFEREE.wasm FOLDER
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const [wasm, site] = process.argv.slice(2).map((path) => resolve(path));
const web = fileURLToPath(new URL(".", import.meta.url));
process.chdir(web);

/** @type {import("esbuild").BuildOptions} */
const common = { absWorkingDir: web, outdir: site, bundle: true, minify: true, charset: "utf8", target: ["es2022", "safari16"], logLevel: "warning" };

/**
 * The licences of the npm packages that went into a bundle.
 * @param {string[]} inputs
 */
function packageNotices(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  return [...folders].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    // This one ships no licence file, so its notice is in referee-notices.txt.
    if (name === "qrcode-generator") return "";
    return `== ${name} ${version}\n\n${readFileSync(join(folder, "LICENSE"), "utf8")}`;
  });
}

rmSync(site, { recursive: true, force: true });
cpSync("recorder/public", site, { recursive: true });

const hallPages = [{ from: "desk/arbiter", to: "hall/arbiter" }, { from: "public/public", to: "hall/public" }];
// The referee is inside the script, so the recorder also opens from a folder, and a host need not know its media type.
const { metafile } = await build({
  ...common,
  entryPoints: [{ in: "recorder/main.tsx", out: "app" }, ...hallPages.map((page) => ({ in: `${page.from}.tsx`, out: page.to }))],
  alias: { "referee.wasm": wasm },
  loader: { ".wasm": "binary", ".svg": "text" },
  metafile: true,
});
writeFileSync(join(site, "notices.txt"), [...packageNotices(Object.keys(metafile.inputs)), readFileSync("recorder/referee-notices.txt", "utf8")].join("\n"));

const files = readdirSync(site).filter((name) => name !== "hall").sort();
const digest = files.reduce((hash, name) => hash.update(readFileSync(join(site, name))), createHash("sha256")).digest("hex");
await build({ ...common, entryPoints: [{ in: "recorder/worker/sw.ts", out: "sw" }], define: { FILES: JSON.stringify(files), VERSION: JSON.stringify(digest.slice(0, 16)) } });

for (const page of hallPages) cpSync(`${page.from}.html`, join(site, `${page.to}.html`));
