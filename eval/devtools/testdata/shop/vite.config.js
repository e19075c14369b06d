import react from "@vitejs/plugin-react";

const api = { target: process.env.API, ws: true };

export default {
  plugins: [react()],
  define: { API_PORT: new URL(api.target).port },
  server: { host: "127.0.0.1", proxy: { "/api": api } },
  build: { sourcemap: "hidden" },
};
