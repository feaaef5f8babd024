// Finds the recorder's QR code in a picture. It holds a game as gzipped JSON.
import jsQR from "jsqr";

export type Sighting = File | "other-code" | "no-code";

export function gameInPixels({ data, width, height }: Pick<ImageData, "data" | "width" | "height">): Sighting {
  const bytes = jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.binaryData;
  if (!bytes?.length) return "no-code";
  return bytes[0] === 0x1f && bytes[1] === 0x8b ? new File([new Uint8Array(bytes)], "game.json.gz") : "other-code";
}

/** Looks at the picture with its longer side shrunk to at most `side`. */
export function gameIn(picture: CanvasImageSource, width: number, height: number, side: number): Sighting {
  const scale = Math.min(1, side / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return gameInPixels(context.getImageData(0, 0, canvas.width, canvas.height));
}

/** A small copy hides the grain of a screen, and a large one shows a code that is far off. */
const SIDES = [1200, 800, 1800, 2600, 500];

export async function gameInPhotograph(file: File): Promise<Sighting> {
  const picture = await createImageBitmap(file);
  for (const side of SIDES) {
    const sighting = gameIn(picture, picture.width, picture.height, side);
    if (sighting !== "no-code") return sighting;
  }
  return "no-code";
}
