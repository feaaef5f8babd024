// Zstandard. fzstd checks no checksum, and a damaged log must never pass for a whole one.
import { Decompress } from "fzstd";
import { feed, joined } from "./packed.ts";

const PRIMES = [
  0x9e3779b185ebca87n,
  0xc2b2ae3d27d4eb4fn,
  0x165667b19e3779f9n,
  0x85ebca77c2b2ae63n,
  0x27d4eb2f165667c5n,
];
const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The low half of XXH64 with a seed of 0. */
function checksumOf(bytes: Uint8Array): number {
  const [p1, p2, p3, p4, p5] = PRIMES;
  const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
  const rotate = (value: bigint, bits: bigint): bigint => wrap(value << bits) | (wrap(value) >> (64n - bits));
  const round = (sum: bigint, lane: bigint): bigint => wrap(rotate(sum + lane * p2, 31n) * p1);
  const view = viewOf(bytes);
  let at = 0;
  let hash = p5;
  if (bytes.length >= 32) {
    const sums = [p1 + p2, p2, 0n, -p1];
    for (const end = bytes.length - (bytes.length % 32); at < end; at += 8)
      sums[(at / 8) % 4] = round(sums[(at / 8) % 4], view.getBigUint64(at, true));
    hash = [1n, 7n, 12n, 18n].reduce((total, bits, lane) => total + rotate(sums[lane], bits), 0n);
    for (const sum of sums) hash = (hash ^ round(0n, sum)) * p1 + p4;
  }
  hash += BigInt(bytes.length);
  for (; at + 8 <= bytes.length; at += 8) hash = rotate(hash ^ round(0n, view.getBigUint64(at, true)), 27n) * p1 + p4;
  for (; at + 4 <= bytes.length; at += 4) hash = rotate(hash ^ (BigInt(view.getUint32(at, true)) * p1), 23n) * p2 + p3;
  for (; at < bytes.length; ++at) hash = rotate(hash ^ (BigInt(bytes[at]) * p5), 11n) * p1;
  const mix = (value: bigint, bits: bigint): bigint => wrap(value) ^ (wrap(value) >> bits);
  return Number(BigInt.asUintN(32, mix(mix(mix(hash, 33n) * p2, 29n) * p3, 32n)));
}

/** Where the blocks of the frame at the start end, by RFC 8878. Past the end, if it is cut. */
function blocksEnd(bytes: Uint8Array): number {
  const isOneSegment = (bytes[4] >> 5) & 1;
  let at = 6 - isOneSegment + [0, 1, 2, 4][bytes[4] & 3] + [isOneSegment, 2, 4, 8][bytes[4] >> 6];
  while (at + 3 <= bytes.length) {
    const header = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
    const isOneByteRepeated = (header & 6) === 2;
    at += 3 + (isOneByteRepeated ? 1 : header >> 3);
    if (header & 1) return at;
  }
  return Infinity;
}

/** It throws at damage, after `put` has had what came before. */
export function unzstd(file: Uint8Array, put: (piece: Uint8Array) => void): void {
  for (let bytes = file; bytes.some((byte) => byte !== 0);) {
    const isSkippable = bytes.length >= 8 && viewOf(bytes).getUint32(0, true) >> 4 === 0x184d2a5;
    const hasChecksum = !isSkippable && (bytes[4] & 4) !== 0;
    const end = isSkippable ? 8 + viewOf(bytes).getUint32(4, true) : blocksEnd(bytes) + (hasChecksum ? 4 : 0);
    const pieces: Uint8Array[] = [];
    if (!isSkippable)
      feed(bytes.subarray(0, end), new Decompress((piece) => put(pieces[pieces.push(piece.slice()) - 1])));
    if (end > bytes.length) throw new Error("unexpected EOF");
    if (hasChecksum && checksumOf(joined(pieces)) !== viewOf(bytes).getUint32(end - 4, true))
      throw new Error("wrong checksum");
    bytes = bytes.subarray(end);
  }
}
