// What replay/formats/codecs.h asks of libraries, from the browser and npm. codecs.cc is the other end.
import { blake2b } from "@noble/hashes/blake2.js";
import { SaxesParser } from "saxes";
import { entriesOf, gunzip, joined, MOST_BYTES, TooLarge, unzipped } from "./packed.ts";
import { unzstd } from "./zstd.ts";

/** As Outcome in codecs.cc. */
const WHOLE = 0;
const DAMAGED = 1;
const CUT = 2;
const TOO_LARGE = 3;
const UNKNOWN = 4;

type Put = (piece: Uint8Array | string) => void;
/** It throws at bad input, and what it has put by then is kept. */
type Job = (bytes: Uint8Array, argument: string, put: Put) => void;

/** As Category in codecs.h. */
const CATEGORIES = [/[\p{L}\p{Mc}]/u, /\p{Mn}/u, /\p{Nd}/u, /\p{Pd}/u, /\p{Cf}/u, /\p{Cc}/u, /\p{Z}/u, /./su];
const letterOf = (number: string): string => String.fromCodePoint(Number(number));

/** JavaScript has no case folding. Through upper case comes to the same, but for Turkish's dotless i. */
const foldCase = (letter: string): string =>
  letter === "ı" ? letter : letter.toLowerCase().toUpperCase().toLowerCase();

function decode(bytes: Uint8Array, encoding: string, put: Put): void {
  if (/^utf-32/i.test(encoding)) {
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = 0; at < bytes.length; at += 4) put(String.fromCodePoint(words.getUint32(at, /le$/i.test(encoding))));
    return;
  }
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  try {
    if (text.includes("\ufffd")) new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    put(text.slice(0, text.indexOf("\ufffd")));
    throw error;
  }
  put(text);
}

/** Takes a file piece by piece, the last being empty, and gives its events in the form that codecs.cc reads. */
function xmlParser(start: Uint8Array): (piece: Uint8Array, put: Put) => void {
  const wide = start[0] === 0xfe || start[0] === 0 ? "utf-16be" : "utf-16le";
  const decoder = new TextDecoder(start[0] >= 0xfe || start[0] === 0 || start[1] === 0 ? wide : "utf-8", {
    fatal: true,
  });
  const parser = new SaxesParser();
  let events = "";
  parser.on("opentag", ({ name, attributes }) => {
    events += `\0${name}\0`;
    for (const key in attributes) events += `${key}\0${attributes[key]}\0`;
    events += "\0";
  });
  for (const kind of ["text", "cdata"] as const) parser.on(kind, (text) => (events += `\x01${text}\0\0`));
  parser.on("closetag", ({ name }) => (events += `\x02${name}\0\0`));
  parser.on("doctype", () => parser.fail("a document type"));
  return (piece, put) => {
    parser.write(decoder.decode(piece, { stream: piece.length > 0 }));
    if (piece.length === 0) parser.close();
    put(events);
    events = "";
  };
}

const xmlParsers = new Map<string, ReturnType<typeof xmlParser>>();

const jobs: Record<string, Job> = {
  blake2b: (bytes, length, put) => put(blake2b(bytes, { dkLen: Number(length) })),
  category: (_, number, put) => put(Uint8Array.of(CATEGORIES.findIndex((category) => category.test(letterOf(number))))),
  folded: (_, number, put) => put([...letterOf(number).normalize("NFKD")].map(foldCase).join("").normalize("NFKD")),
  plain: (_, number, put) => put(letterOf(number).normalize("NFKC")),
  decode,
  gunzip: (bytes, _, put) => gunzip(bytes, put),
  unzstd: (bytes, _, put) => unzstd(bytes, put),
  listZip: (bytes, _, put) => put(JSON.stringify(entriesOf(bytes).map((entry) => [entry.name, entry.originalSize]))),
  unzip: (bytes, place, put) => unzipped(bytes, (_, index) => index === Number(place)).forEach((file) => put(file)),
  xml(bytes, name, put) {
    const parse = xmlParsers.get(name) ?? xmlParser(bytes);
    xmlParsers.set(name, parse);
    parse(bytes, put);
  },
  closeXml: (_, name) => void xmlParsers.delete(name),
};

function outcomeOf(job: string, error: unknown): number {
  if (error instanceof TooLarge) return TOO_LARGE;
  if (job === "decode" && error instanceof RangeError) return UNKNOWN;
  // fflate and fzstd both say so.
  return error instanceof Error && error.message === "unexpected EOF" ? CUT : DAMAGED;
}

const encoder = new TextEncoder();

export function runJob(job: string, bytes: Uint8Array, argument: string): { made: Uint8Array; outcome: number } {
  const pieces: Uint8Array[] = [];
  let size = 0;
  let outcome = WHOLE;
  try {
    jobs[job](bytes, argument, (piece) => {
      if ((size += piece.length) > MOST_BYTES) throw new TooLarge();
      pieces.push(typeof piece === "string" ? encoder.encode(piece) : piece);
    });
  } catch (error) {
    outcome = outcomeOf(job, error);
  }
  if (outcome === TOO_LARGE) pieces.length = 0;
  return { made: pieces.length === 1 ? pieces[0] : joined(pieces), outcome };
}
