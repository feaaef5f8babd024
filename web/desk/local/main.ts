// The page that `qalaa desk` writes.
import { start } from "../Shell.tsx";
import { local } from "./transport.ts";

start(local);

// In the site that `qalaa app` writes, it installs as the recorder does.
if (location.protocol !== "file:" && /\/desk\/(index\.html)?$/.test(location.pathname)) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  if ("serviceWorker" in navigator) void navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
}
