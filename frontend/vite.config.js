import { defineConfig } from "vite";

export default defineConfig({
  // The window runs in the system's own webview, which may be years old.
  build: { target: ["safari15", "chrome110"] },
  // The message types and the theme are shared with the extension.
  server: { fs: { allow: [".", "../extension"] } },
});
