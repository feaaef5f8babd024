// The made-up tournament, with its names in the page's language.
import zip from "sample.zip";
import { language } from "../../shared/texts.ts";
import type { Files } from "../../wasm/service.ts";
import arabic from "./sample.ar.json";
import { filesIn } from "./zip.ts";

const wordings: Record<string, string> = arabic;
const english = new RegExp(`\\b(?:${Object.keys(wordings).join("|")})\\b`, "g");
const inArabic = (text: string): string => text.replace(english, (words) => wordings[words]);

export function sampleFiles(): Files {
  const files = filesIn(zip);
  if (language() === "en") return files;
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return new Map(
    [...files].map(([name, bytes]) => [inArabic(name), new TextEncoder().encode(inArabic(decoder.decode(bytes)))]),
  );
}
