import { mount } from "../shared/mount.tsx";
import { referee, startReferee } from "../shared/referee.ts";
import { App } from "./App.tsx";
import { ignoreDoubleTaps, keepForOffline, offerInstalling } from "./device.ts";
import { Hall, tableToken } from "./hall.ts";
import { goTo, route, switchTo } from "./navigation.ts";
import { gameOfLink, houseRulesIn, planInLink, planOf, type Plan } from "./plan.ts";
import { shelf } from "./shelf.ts";
import { isDone, isSame, startOf } from "./stored.ts";
import "./app.css";
import "./play.css";

/** A link opens its set-up; opened again, it goes on with the game that it began. */
function followLink(): boolean {
  const plan = planInLink(location.hash);
  if (!plan) return false;
  const givesRules = /[#&](rules|house)=/.test(location.hash);
  history.replaceState({ screen: "home" }, "", location.href.split("#")[0]);
  const begun = gameOfLink(plan, shelf.all());
  goTo(begun ? { screen: "game", key: begun.key } : { screen: "set-up", plan });
  if (!begun || !givesRules) return true;
  // Other rules than the game's are offered as a correction.
  const own = planOf(startOf(begun));
  const rulesOf = (one: Plan): unknown => [referee.rules(one.rules, "en"), houseRulesIn(one)];
  if (!isSame(rulesOf(plan), rulesOf(own)))
    goTo({ screen: "set-up", key: begun.key, plan: { ...own, rules: plan.rules, houseRules: plan.houseRules } });
  return true;
}

/** A new round takes the screen, unless that would interrupt a game or other work. */
function showRound(key: string): void {
  const shown = route();
  const game = shown.screen === "game" ? shelf.get(shown.key) : undefined;
  const isIdle =
    shown.screen === "home" ||
    (shown.screen === "game" && (!game || isDone(game) || game.hall?.closed || game.events.length === 1));
  if (isIdle && !document.querySelector("dialog:not(.urgent)")) switchTo({ screen: "game", key });
}

async function main(): Promise<void> {
  await Promise.all([startReferee(), shelf.open()]);
  const token = tableToken();
  const hall = token ? new Hall(token, showRound) : undefined;
  const isNewVisit = history.state === null;
  ignoreDoubleTaps();
  keepForOffline();
  if (!hall) offerInstalling();
  mount(() => <App hall={hall} />);
  addEventListener("hashchange", () => (tableToken() === token ? followLink() : location.reload()));

  if (isNewVisit) history.replaceState({ screen: "home" }, "");
  const latest = shelf.all().find((game) => game.hall?.token === token && !game.secondCopy);
  if (!followLink() && isNewVisit && latest && !isDone(latest)) goTo({ screen: "game", key: latest.key });
  await hall?.sync();
}

void main();
