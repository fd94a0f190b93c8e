import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { Choice } from "../../components/Choice";
import fieldStyles from "../../components/fields.module.css";
import { Toggle } from "../../components/Toggle";
import { changePreferences, preferences } from "../../device/preferences";
import type { SoloState } from "../../protocol/types";
import { PACES } from "../../protocol/values";
import { soloText as text } from "../../text/solo";
import { OfflineButton } from "../install/OfflineStatus";
import styles from "./SoloMenu.module.css";
import { session } from "./session";

export type SoloSheet = "newGame" | "openHand" | "offline";

interface Props {
  state: SoloState;
  onOpen: (sheet: SoloSheet) => void;
}

/** The solo game's part of the table's menu. */
export function SoloMenu({ state: { save, last_hand }, onOpen }: Props) {
  const { pace, autoFinish } = useStore(preferences);
  const changeTempo: typeof changePreferences = (changes) => {
    changePreferences(changes);
    session.command("look");
  };
  return (
    <>
      <p class="soft">
        {text.lineUp(save.setup.opponents, save.setup.partner)}
        {save.assisted && <span class={fieldStyles.hint}>{text.assisted}</span>}
      </p>
      <div class={styles.ways}>
        <Button icon="plus" onClick={() => onOpen("newGame")}>
          {text.newGame}
        </Button>
        <Button icon="eye" disabled={!last_hand} onClick={() => onOpen("openHand")}>
          {text.lastHand}
        </Button>
        <Button icon="stats" to="/stats">
          {text.statistics}
        </Button>
        <OfflineButton onClick={() => onOpen("offline")} />
      </div>
      <Choice
        label={text.pace}
        value={pace}
        choices={PACES.map((value) => ({ value, label: text.paces[value] }))}
        onChange={(chosen) => changeTempo({ pace: chosen })}
      />
      <Toggle
        label={text.autoFinish}
        hint={text.autoFinishHint}
        checked={autoFinish}
        onChange={(on) => changeTempo({ autoFinish: on })}
      />
    </>
  );
}
