// A game as a QR code, for the desk's camera: the gzip of its JSON, in byte mode.
import qrcode from "qrcode-generator";
import type { Game } from "../wasm/referee.ts";

/** jsQR, which the desk reads with, misplaces this version's alignment marks. */
const UNREADABLE_VERSION = 23;

export interface Code {
  /** In modules, without the margin. */
  size: number;
  /** The dark modules, as an SVG path. */
  path: string;
}

/** Undefined if the game is too long for one code. */
export async function codeFor(game: Game): Promise<Code | undefined> {
  const json = JSON.stringify({ games: [game] }, (key, value) => (key === "unixMillis" ? undefined : value));
  const packed = await new Response(new Blob([json]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const made = (version: 0 | 24): ReturnType<typeof qrcode> => {
    const code = qrcode(version, "L");
    code.addData(String.fromCharCode(...new Uint8Array(packed)), "Byte");
    code.make();
    return code;
  };
  let code;
  try {
    code = made(0);
  } catch {
    return undefined;
  }
  if (code.getModuleCount() === 17 + 4 * UNREADABLE_VERSION) code = made(24);
  const size = code.getModuleCount();
  let path = "";
  for (let row = 0; row < size; row++)
    for (let column = 0; column < size; column++) if (code.isDark(row, column)) path += `M${column} ${row}h1v1h-1z`;
  return { size, path };
}
