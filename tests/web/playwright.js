import { chromium } from "playwright-core";
import { onPath } from "./program.js";

export * from "./program.js";
export const program = onPath;
export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, locale: "en" };
/** @param {string[]} more */
export const chromiumOptions = (...more) => ({ executablePath: onPath("chromium"), args: more });
/** @param {string[]} more */
export const launchChromium = (...more) => chromium.launch(chromiumOptions(...more));
