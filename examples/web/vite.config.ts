import { defineConfig } from "vite";

export default defineConfig({
  // With relative addresses, the site works from any folder of any host.
  base: "./",
  build: { license: { fileName: "licenses.md" }, chunkSizeWarningLimit: 1000 },
  server: { host: "127.0.0.1", fs: { allow: ["../.."] } },
});
