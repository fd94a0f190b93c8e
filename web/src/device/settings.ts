/** This device's settings, and their effect on the page. */
import { persisted, withDefaults } from "../browser/persisted";

const USUAL_PX = 16;
const USUAL_APPLE_PX = 17;
const LARGE_PRINT = 1.5;
const MOST = 2;

function sizeOf(font: string): number {
  const probe = document.documentElement.appendChild(document.createElement("i"));
  probe.style.font = "medium sans-serif";
  probe.style.font = font;
  const size = Number.parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  return size;
}

/**
 * The factor by which to enlarge text. It includes an iPhone's own setting, which only one system
 * font reveals.
 */
function textScale(largePrint: boolean): number {
  const browser = sizeOf("medium sans-serif") / USUAL_PX;
  const system = sizeOf("-apple-system-body") / USUAL_APPLE_PX;
  return Math.max(1, Math.min(MOST, Math.max(system, largePrint ? LARGE_PRINT : 0)) / browser);
}

/** What a person chooses for this device, whatever table they sit at. */
export interface Settings {
  sound: boolean;
  fourColour: boolean;
  oneTap: boolean;
  largePrint: boolean;
  tableTalk: boolean;
  /** On a big screen. */
  speech: boolean;
}

const DEFAULTS: Settings = {
  sound: true,
  fourColour: false,
  oneTap: false,
  largePrint: false,
  tableTalk: true,
  speech: false,
};

export const settings = persisted("settings", 1, (found) => withDefaults(DEFAULTS, found));

export function changeSettings(changes: Partial<Settings>): void {
  settings.set({ ...settings.value, ...changes });
}

function applySettings({ fourColour, largePrint }: Settings): void {
  const { classList, style } = document.documentElement;
  classList.toggle("four-colour", fourColour);
  classList.toggle("large-print", largePrint);
  style.setProperty("--text-scale", String(textScale(largePrint)));
}

applySettings(settings.value);
settings.subscribe(applySettings);
