import { useStore } from "../browser/store";
import { changeSettings, settings } from "../device/settings";
import { settingsText as text } from "../text/common";
import { Toggle } from "./Toggle";

/** The switch for large print, which the join screens offer by itself. */
export function LargePrint() {
  const { largePrint } = useStore(settings);
  const change = (on: boolean) => changeSettings({ largePrint: on });
  return <Toggle label={text.largePrint} checked={largePrint} onChange={change} />;
}

/** This device's settings. A big screen holds no cards, so it leaves out how they are played. */
export function SettingsEditor({ holdsCards = true }: { holdsCards?: boolean }) {
  const { sound, fourColour, oneTap } = useStore(settings);
  return (
    <div class="stack">
      <LargePrint />
      <Toggle label={text.sound} checked={sound} onChange={(on) => changeSettings({ sound: on })} />
      <Toggle
        label={text.fourColour}
        hint={text.fourColourHint}
        checked={fourColour}
        onChange={(on) => changeSettings({ fourColour: on })}
      />
      {holdsCards && (
        <Toggle
          label={text.oneTap}
          hint={text.oneTapHint}
          checked={oneTap}
          onChange={(on) => changeSettings({ oneTap: on })}
        />
      )}
    </div>
  );
}
