import { fileURLToPath } from "node:url";
import { defineConfig, type PluginOption } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";

const built = (path: string): string =>
  fileURLToPath(new URL(`../../build/${path}`, import.meta.url));

/** A service worker keeps every file of the site, Python included, for use offline. */
function offline(): PluginOption {
  return VitePWA({
    injectRegister: false,
    manifest: false,
    workbox: {
      globPatterns: ["**/*"],
      maximumFileSizeToCacheInBytes: 16 << 20,
      inlineWorkboxRuntime: true,
      clientsClaim: true,
      // Any other page beside this one, such as gridlore.html, stays itself.
      navigateFallback: null,
    },
  });
}

export default defineConfig(({ mode }) => {
  const isOneFile = mode === "one-file";
  return {
    base: "./",
    plugins: [isOneFile ? viteSingleFile() : offline()],
    resolve: { alias: { "built-engine": built("wasm/engine") } },
    define: { "import.meta.env.IS_ONE_FILE": isOneFile },
    build: {
      outDir: built(isOneFile ? "page-in-one-file" : "page"),
      emptyOutDir: true,
      target: "es2023",
      reportCompressedSize: false,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
    },
  };
});
