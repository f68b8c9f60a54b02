import { nodeResolve } from "@rollup/plugin-node-resolve";
import { build, transform } from "esbuild";
import { type Plugin, rollup } from "rollup";

const FOR_NODE = { platform: "node", target: "node20" } as const;
// Names stay, and lines stay short, for the sake of stack traces.
const COMPACT = { ...FOR_NODE, minifySyntax: true, minifyWhitespace: true, lineLimit: 200 };
/** Every run needs these. Any other library gets a file of its own, and is read when it is needed. */
const OURS_OR_ESSENTIAL = /^(\.|\/|[A-Z]:|@hangman\/|(xstate|valibot|@fluent\/bundle|env-paths)$)/;

const viaEsbuild: Plugin = {
  name: "esbuild",
  async transform(source, id) {
    const loader = id.endsWith(".ts") ? "ts" : id.endsWith(".json") ? "json" : null;
    return loader && (await transform(source, { ...FOR_NODE, loader, format: "esm" })).code;
  },
  async generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type === "chunk") file.code = (await transform(file.code, COMPACT)).code;
    }
  },
};

/** Leaves each library out of the bundle, and notes its path under the name of its own file. */
function librariesApart(libraries: Record<string, string>): Plugin {
  return {
    name: "libraries-apart",
    async resolveId(source, importer) {
      if (!importer || importer.includes("node_modules") || source.startsWith("node:")) return null;
      if (OURS_OR_ESSENTIAL.test(source)) return null;
      const found = await this.resolve(source, importer);
      if (!found) return this.error(`${importer} imports ${source}, which is not installed.`);
      const name = `library-${source.replace(/\W/g, "")}`;
      libraries[name] = found.id;
      return { id: `./${name}.cjs`, external: true };
    },
  };
}

/** Rollup, because it splits CommonJS at each `import()`, and only CommonJS can have a code cache. */
async function bundleApp(folder: string, libraries: Record<string, string>): Promise<string[]> {
  const bundle = await rollup({
    input: "src/main.ts",
    plugins: [librariesApart(libraries), nodeResolve({ exportConditions: ["node"] }), viaEsbuild],
    makeAbsoluteExternalsRelative: false,
    preserveEntrySignatures: "allow-extension",
  });
  await bundle.write({
    dir: folder,
    format: "cjs",
    entryFileNames: "main.cjs",
    chunkFileNames: "[name]-[hash].cjs",
    generatedCode: "es2015",
    hoistTransitiveImports: false,
    interop: "auto",
    // The files run as vm.Scripts, which have `require` but no `import()`.
    dynamicImportInCjs: false,
  });
  return bundle.watchFiles;
}

/** esbuild, because most libraries are CommonJS, and blessed is too old for strict mode. */
async function bundleEach(folder: string, entryPoints: Record<string, string>): Promise<string[]> {
  const { metafile } = await build({
    ...FOR_NODE,
    entryPoints,
    outdir: folder,
    outExtension: { ".js": ".cjs" },
    bundle: true,
    minify: true,
    metafile: true,
    supported: { "dynamic-import": false },
    plugins: [
      {
        // blessed reaches for its whole index only to measure a tab, and no tab is ever drawn.
        name: "without-blessed-index",
        setup: ({ onResolve }) =>
          onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
            importer.includes("blessed") ? { path: "blessed", external: true } : undefined,
          ),
      },
    ],
  });
  return Object.keys(metafile.inputs);
}

/** Writes the app's scripts, and gives the files that they were made from. */
export async function bundle(folder: string): Promise<string[]> {
  const apart = { start: "src/start/start.ts" };
  return [...(await bundleApp(folder, apart)), ...(await bundleEach(folder, apart))];
}
