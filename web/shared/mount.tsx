import "./colours.css";
import "./cards.css";
import "./table.css";
import "./kit.css";
import { render, type VNode } from "preact";
import { Button } from "./Button.tsx";
import { chooseLanguage, language } from "./texts.ts";

/** Draws the page again, for state that lives outside its components. */
export let redraw = (): void => {};

/** Puts a page in the element #page, with the shared styles. */
export function mount(page: () => VNode): void {
  const root = document.getElementById("page") as HTMLElement;
  root.replaceChildren();
  redraw = () => {
    const html = document.documentElement;
    if (html.lang !== language() || !html.dir)
      Object.assign(html, { lang: language(), dir: language() === "ar" ? "rtl" : "ltr" });
    render(page(), root);
  };
  redraw();
}

/** Names the other language in its own words, since who needs it may not read this one. */
export function LanguageButton(): VNode {
  const other = language() === "ar" ? "en" : "ar";
  const choose = (): void => {
    chooseLanguage(other);
    redraw();
  };
  return (
    <Button icon="globe" onClick={choose}>
      <span lang={other}>{other === "ar" ? "العربية" : "English"}</span>
    </Button>
  );
}
