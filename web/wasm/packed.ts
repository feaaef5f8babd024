// Zips and gzip. fflate checks no checksum, and a damaged log must never pass for a whole one.
import { Gunzip, gzipSync, unzipSync, type UnzipFileInfo } from "fflate";

/** The most that a page unpacks from one file. */
export const MOST_BYTES = 256 << 20;

export class TooLarge extends Error {}

const numberAt = (bytes: Uint8Array, at: number): number =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(at, true);

/** fflate gives a CRC-32 only in the trailer of a gzip file. */
function checksumOf(bytes: Uint8Array): number {
  const stored = gzipSync(bytes, { level: 0 });
  return numberAt(stored, stored.length - 8);
}

export function joined(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}

export function entriesOf(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(zip, { filter: (entry) => entries.push(entry) < 0 });
  return entries;
}

/** Unpacks the entries that are wanted, by name. It throws if one is damaged. */
export function unzipped(
  zip: Uint8Array,
  wanted: (entry: UnzipFileInfo, index: number) => boolean,
): Map<string, Uint8Array> {
  let count = 0;
  let size = 0;
  const filter = (entry: UnzipFileInfo): boolean => {
    if (!wanted(entry, count++)) return false;
    size += Math.max(entry.originalSize, entry.size);
    if (size > MOST_BYTES) throw new TooLarge();
    return true;
  };
  const files = new Map(Object.entries(unzipSync(zip, { filter })));
  const unmatched = new Set([...files.values()].map(checksumOf));
  // The directory is at the end, and each of its records has a checksum 16 bytes after its signature.
  for (let at = zip.length - 20; at >= 0 && unmatched.size > 0; --at)
    if (zip[at] === 0x50 && numberAt(zip, at) === 0x02014b50) unmatched.delete(numberAt(zip, at + 16));
  if (unmatched.size > 0) throw new Error("wrong checksum");
  return files;
}

/** Feeds a decoder a little at a time, so that what it makes of one piece is never huge. */
export function feed(bytes: Uint8Array, decoder: { push(piece: Uint8Array, isLast: boolean): void }): void {
  const step = 1 << 14;
  for (let at = 0; at < bytes.length; at += step)
    decoder.push(bytes.subarray(at, at + step), at + step >= bytes.length);
}

/** Files that were joined are read as one. It throws at damage, after `put` has had what came before. */
export function gunzip(bytes: Uint8Array, put: (piece: Uint8Array) => void): void {
  let member: Uint8Array[] = [];
  const check = (ends: number[]): void => {
    const checksum = checksumOf(joined(member));
    if (!ends.some((end) => end >= 8 && numberAt(bytes, end - 8) === checksum)) throw new Error("wrong checksum");
    member = [];
  };
  const decoder = new Gunzip((piece) => {
    member.push(piece);
    put(piece);
  });
  decoder.onmember = (start) => check([start]);
  // tar and dd fill their last block with zeros, and the trailer itself may end in some.
  const lastByte = bytes.findLastIndex((byte) => byte !== 0);
  const ends = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((more) => lastByte + more).filter((end) => end <= bytes.length);
  try {
    feed(bytes.subarray(0, ends.at(-1)), decoder);
  } catch (error) {
    // fflate takes the zeros for the start of another file. The checksum tells whether that is all.
    if (!(error instanceof Error && error.message === "invalid gzip data" && member.length > 0)) throw error;
  }
  check(ends);
}
