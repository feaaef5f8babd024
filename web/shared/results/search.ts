// Finds names and labels however they are typed.

/** Without what people type differently: case, marks, and the forms of a letter and of a digit. */
function foldedWords(text: string): string[] {
  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\u0640]/gu, "")
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[ىی]/g, "ي")
    .replace(/ة/g, "ه");
  return folded.match(/\p{L}+|\p{N}+/gu) ?? [];
}

/** Those whose name has each typed word, and the one who is meant: the only one, or the only exact one. */
export function playersFound<Player extends { name: string }>(
  players: Player[],
  typed: string,
): { found: Player[]; meant?: Player } {
  const words = foldedWords(typed);
  const keyOf = ({ name }: Player): string => foldedWords(name).join("");
  const found = players.filter((player) => words.length > 0 && words.every((word) => keyOf(player).includes(word)));
  const exact = found.filter((player) => keyOf(player) === words.join(""));
  return { found, meant: [found, exact].find((list) => list.length === 1)?.[0] };
}

/**
 * Each typed word may be any part of a label. A number must be whole and follow the word before it, so that "round 1"
 * finds neither round 10 nor table 1.
 */
export function matcherOf(typed: string): (labels: string[]) => boolean {
  const terms = foldedWords(typed)
    .join(" ")
    .split(/ (?=\D)/)
    .map((term) => term.replace(/^\d/, " $&").replace(/\d$/, "$& "));
  return (labels) => {
    const text = ` ${labels.map((label) => foldedWords(label).join(" ")).join(" | ")} `;
    return terms.every((term) => text.includes(term));
  };
}
