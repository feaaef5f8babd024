// The frame around every place.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LanguageButton, mount, redraw } from "../shared/mount.tsx";
import { language } from "../shared/texts.ts";
import { connect, isServed, type Transport } from "./api.ts";
import { PLACES, views, type Place } from "./places.tsx";
import { dropQuestion, Prompts } from "./prompts.tsx";
import { currentPath, href, token } from "./route.ts";
import { say } from "./say.ts";
import "./desk.css";

function Shell(): VNode {
  const [first = isServed() ? "tournament" : undefined, ...path] = currentPath();
  const place = PLACES.find((name) => name === first);
  const View = place && views[place];
  const main = useRef<HTMLElement>(null);
  // "A game" leads back to the one that was last open.
  const lastGame = useRef<string[]>([]);
  if (place === "game") lastGame.current = path;
  const linkTo = (name: Place): string => href(name, ...(name === "game" ? lastGame.current : []));
  useEffect(() => {
    document.title = place ? `${say(`place.${place}`)} · ${say("name")}` : say("name");
  }, [place, language()]);
  useEffect(() => {
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [place, path[0]]);
  return (
    <>
      <header class="top">
        <a class="brand" href={href()}>
          <svg aria-hidden="true" viewBox="0 0 300 70">
            <use href="#art-skyline" />
          </svg>
          {say("name")}
        </a>
        <nav aria-label={say("places")}>
          {PLACES.filter((name) => views[name] && (name !== "game" || lastGame.current.length > 0)).map((name) => (
            <a key={name} href={linkTo(name)} aria-current={name === place ? "page" : undefined}>
              {say(`place.${name}`)}
            </a>
          ))}
        </nav>
        <LanguageButton />
      </header>
      <main ref={main} tabIndex={-1}>
        {View && <View path={path} />}
      </main>
      <Prompts />
    </>
  );
}

export function start(transport: Transport): void {
  connect(transport);
  const firstToken = token();
  addEventListener("hashchange", () => {
    if (isServed() && token() !== firstToken) location.reload();
    dropQuestion();
    redraw();
  });
  // A browser opens a file that is dropped on it in the page's place.
  for (const type of ["dragover", "drop"] as const) addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  mount(() => <Shell />);
}
