import type { VNode } from "preact";

const paths = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  undo: "M8 4L3 9l5 5M3 9h11.5a5.5 5.5 0 010 11H9",
  redo: "M16 4l5 5-5 5M21 9H9.5a5.5 5.5 0 000 11H15",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2z",
  menu: "M4 6h16M4 12h16M4 18h16",
  yes: "M4 13l5 5L20 6",
  no: "M5 5l14 14M19 5L5 19",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 3v12M8 11l4 4 4-4M5 20h14",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  flag: "M5 21V4h14l-3 5 3 5H5",
  rotate: "M20 12a8 8 0 11-3-6.2M18 2v5h-5",
  mirror: "M8 7l-5 5 5 5M16 7l5 5-5 5M3 12h18",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  plus: "M12 4v16M4 12h16",
};
const pointing = new Set(["back", "next", "first", "last", "undo", "redo"]);

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={pointing.has(name) ? "icon pointing" : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
