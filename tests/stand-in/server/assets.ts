import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, extname, join, resolve, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const require = createRequire(import.meta.url);
const CLIENT = fileURLToPath(new URL("../client", import.meta.url));
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Core's icons are not ours to ship, so one plain figure stands for them all. */
const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 64 64">
<circle cx="32" cy="32" r="30" fill="#4a5160"/><circle cx="32" cy="25" r="10" fill="#d5d9e2"/>
<path d="M14 50a19 17 0 0 1 36 0 27 27 0 0 1-36 0" fill="#d5d9e2"/></svg>`;

let bundle;

export function clientBundle() {
  bundle ??= build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: {
      write: false,
      minify: false,
      lib: { entry: join(CLIENT, "main.ts"), formats: ["es"] },
      rolldownOptions: { output: { keepNames: true } },
    },
  }).then((result) => [result].flat()[0].output[0].code);
  return bundle;
}

async function page(manifest) {
  const imports = (manifest.styles ?? []).map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import "systems/${manifest.id}/${src}"${layer ? ` layer(${layer})` : ""};`;
  });
  return (await readFile(join(CLIENT, "game.html"), "utf8")).replace("/* system styles */", imports.join("\n"));
}

/** Returns the HTTP handler for the page, the libraries that Foundry supplies, and the system's files. */
export function serveAssets(systemDir, manifest) {
  const folders = {
    [`/systems/${manifest.id}/`]: resolve(systemDir),
    "/stand-in/": CLIENT,
    "/vendor/fontawesome/": dirname(require.resolve("@fortawesome/fontawesome-free/package.json")),
    "/vendor/pixi/": resolve(dirname(require.resolve("pixi.js")), "../dist"),
    "/vendor/pixi-smooth/": resolve(dirname(require.resolve("@pixi/graphics-smooth")), "../dist"),
    "/vendor/handlebars/": dirname(require.resolve("handlebars/dist/handlebars.min.js")),
  };
  const uploads = new Map();
  const content = (path) => {
    if (uploads.has(path)) return uploads.get(path);
    if (path === "/game") return page(manifest);
    if (path === "/stand-in.js") return clientBundle();
    if (/^\/icons\/svg\/[\w-]+\.svg$/.test(path)) return PLACEHOLDER;
    const prefix = Object.keys(folders).find((candidate) => path.startsWith(candidate));
    const file = prefix && join(folders[prefix], path.slice(prefix.length));
    if (!file?.startsWith(folders[prefix] + sep)) throw new Error("Not served");
    return readFile(file);
  };
  return async (request, response) => {
    try {
      const path = decodeURIComponent(request.url.split("?")[0]);
      if (request.method === "PUT" && /^\/worlds\/stand-in\/[^/]+\.(png|webp|jpe?g)$/.test(path)) {
        uploads.set(path, await buffer(request));
      }
      const body = await content(path);
      response.writeHead(200, { "content-type": TYPES[extname(path) || ".html"] ?? "text/plain" }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  };
}
