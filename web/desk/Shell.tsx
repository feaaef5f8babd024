// The frame around every place.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { skyline } from "../shared/art.tsx";
import { LanguageButton, mount, redraw } from "../shared/mount.tsx";
import { language } from "../shared/texts.ts";
// Before the places, whose styles build on it.
import "./desk.css";
import { connect, isServed, keeper, refresh, type Keeper, type Transport } from "./api.ts";
import { takeDropsAnywhere } from "./FileDrop.tsx";
import { Home } from "./Home.tsx";
import { KeepingBar } from "./Keeping.tsx";
import { PLACES, views, type Place } from "./places.tsx";
import { dropNotice, dropOldNotice, dropQuestion, Prompts } from "./prompts.tsx";
import { currentPath, href, noteArrival, token } from "./route.ts";
import { say } from "./say.ts";

function Shell(): VNode {
  const folder = keeper();
  const [first, ...path] = currentPath();
  const place = PLACES.find((name) => name === first) ?? (folder ? undefined : "tournament");
  const View = place && views[place];
  const main = useRef<HTMLElement>(null);
  // "A game" leads back to the one that was last open.
  const lastGame = useRef<string[]>([]);
  if (place === "game") lastGame.current = path;
  const linkTo = (name: Place): string => href(name, ...(name === "game" ? lastGame.current : []));
  useEffect(() => {
    document.title = place ? `${say(`place.${place}`)} · ${say("name")}` : say("name");
  }, [place, language()]);
  useEffect(dropNotice, [language()]);
  // A tournament opens at its rounds.
  const part = path[0] ?? "rounds";
  useEffect(() => {
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [place, part]);
  return (
    <>
      <header class="top">
        <a class="brand" href={href()}>
          {skyline}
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
      {folder && <KeepingBar keeper={folder} />}
      <main ref={main} tabIndex={-1}>
        {View ? <View path={path} /> : folder && <Home keeper={folder} />}
      </main>
      <Prompts />
    </>
  );
}

/** The second half of a double click presses no button that is not made to repeat, and nothing that has just appeared. */
function ignoreStrayClicks(): void {
  let first = "";
  const ignore = (event: MouseEvent): void => {
    const scene = `${location.hash} ${document.querySelectorAll("dialog").length}`;
    const target = event.target as Element;
    if (event.detail <= 1) first = scene;
    const pressesAgain = event.detail > 1 && target.closest("button") && !target.closest("[data-repeats]");
    if (scene === first && !pressesAgain) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true });
}

function watch(folder: Keeper): void {
  folder.watch((changed) => {
    if (changed === "files") refresh();
    redraw();
  });
  addEventListener("beforeunload", (event) => {
    const { unsaved, trouble } = folder.state();
    if (unsaved && trouble) event.preventDefault();
  });
}

export function start(transport: Transport): void {
  connect(transport);
  if (transport.keeper) watch(transport.keeper);
  ignoreStrayClicks();
  noteArrival(false);
  const firstToken = token();
  addEventListener("hashchange", () => {
    if (isServed() && token() !== firstToken) location.reload();
    noteArrival(true);
    dropQuestion();
    dropOldNotice();
    redraw();
  });
  takeDropsAnywhere();
  mount(() => <Shell />);
}
