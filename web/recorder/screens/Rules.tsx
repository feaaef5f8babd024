import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { referee } from "../../shared/referee.ts";
import { language } from "../../shared/texts.ts";
import type { Setting } from "../../wasm/referee.ts";
import { inLatinDigits } from "../numbers.ts";
import { houseRulesIn, type Plan } from "../plan.ts";
import { say } from "../say.ts";

function changesIn(rules: string): Map<string, string> {
  const changes = rules.split(",").filter((change) => change.trim());
  return new Map(
    changes
      .map((change) => change.split("=").map((part) => part.trim()))
      .map(([name, value = "true"]) => [name, value]),
  );
}

/** The rules' text with one setting changed; with no value, that setting is standard again. */
export function withSetting(rules: string, name: string, value?: string): string {
  const changes = changesIn(rules);
  if (value === undefined) changes.delete(name);
  else changes.set(name, value);
  return [...changes].map(([key, given]) => (given === "true" ? key : `${key}=${given}`)).join(", ");
}

export const settingIn = (rules: string, name: string): string | undefined => changesIn(rules).get(name);

export const useSettings = (): Setting[] => useMemo(() => referee.settings(language()), [language()]);

/** Every setting that the referee knows, but the number of players, which the seats ask for. */
export function RulesForm({ rules, onChange }: { rules: string; onChange: (rules: string) => void }): VNode {
  const settings = useSettings().filter(({ name }) => name !== "players");
  return (
    <div class="settings">
      {settings
        .sort((one, other) => Number(other.switch) - Number(one.switch))
        .map(({ name, description, standard, switch: isSwitch }) => {
          const value = settingIn(rules, name);
          const set = (given: string): void => onChange(withSetting(rules, name, given || undefined));
          return (
            <label key={name}>
              {isSwitch ? (
                <input
                  type="checkbox"
                  checked={value === "true" || value === "1"}
                  onChange={(event) => set(event.currentTarget.checked ? "true" : "")}
                />
              ) : (
                <input
                  inputMode="numeric"
                  placeholder={String(standard)}
                  value={value ?? ""}
                  onInput={(event) => set(inLatinDigits(event.currentTarget.value).replace(/[,=\s]/g, ""))}
                />
              )}
              <span>
                {description} <code>{name}</code>
              </span>
            </label>
          );
        })}
    </div>
  );
}

export function RulesInForce({ plan }: { plan: Plan }): VNode {
  const { rules } = plan;
  const house = houseRulesIn(plan);
  const changed = useSettings().filter(({ name }) => settingIn(rules, name) !== undefined);
  const count = changed.length + house.length;
  return (
    <div class="quiet">
      {say(count > 0 ? "rules.changed" : "rules.standard", { count })}
      {count > 0 && (
        <ul>
          {changed.map(({ name, description, switch: isSwitch }) => (
            <li>
              {description} {!isSwitch && <b>{settingIn(rules, name)}</b>}
            </li>
          ))}
          {house.map((rule) => (
            <li dir="auto">{rule}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
