import { defineConfig } from "vite";
import { offline } from "./build/offline";

const SERVER = "http://127.0.0.1:8000";

export default defineConfig({
  // Addresses are relative to the page's <base>, so one build serves any sub-path.
  base: "./",
  plugins: [offline()],
  build: {
    outDir: "../src/euchre/static",
    emptyOutDir: true,
    // Televisions from 2020 run Chromium 68.
    target: "chrome68",
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  worker: { format: "es" },
  server: {
    proxy: {
      "/api": { target: SERVER, ws: true },
      "/ws": { target: SERVER, ws: true },
    },
  },
});
