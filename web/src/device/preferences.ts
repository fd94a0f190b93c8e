import { persisted, withDefaults } from "../browser/persisted";
import { USUAL } from "../protocol/generated/usual";
import type { GameOptions, Level, Pace, SoloTempo } from "../protocol/types";
import { LEVELS, PACES } from "../protocol/values";

export interface Setup {
  opponents: Level;
  partner: Level;
  options: GameOptions;
}

/** How this device likes its solo games. */
export interface SoloPreferences extends Setup {
  pace: Pace;
  autoFinish: boolean;
}

const DEFAULTS: SoloPreferences = {
  opponents: "medium",
  partner: "hard",
  options: USUAL,
  pace: "normal",
  autoFinish: true,
};

export const preferences = persisted("solo", 1, (found): SoloPreferences => {
  const { opponents, partner, options, pace, autoFinish } = withDefaults(DEFAULTS, found);
  return {
    opponents: LEVELS.includes(opponents) ? opponents : DEFAULTS.opponents,
    partner: LEVELS.includes(partner) ? partner : DEFAULTS.partner,
    options: withDefaults(USUAL, options),
    pace: PACES.includes(pace) ? pace : DEFAULTS.pace,
    autoFinish,
  };
});

export function changePreferences(changes: Partial<SoloPreferences>): void {
  preferences.set({ ...preferences.value, ...changes });
}

/** Goes back to the standard rules, for when Python refuses the stored ones. */
export function resetOptions(): void {
  changePreferences({ options: USUAL });
}

export function setup(): Setup {
  const { opponents, partner, options } = preferences.value;
  return { opponents, partner, options };
}

export const tempo = (): SoloTempo => ({
  pace: preferences.value.pace,
  auto_finish: preferences.value.autoFinish,
});
