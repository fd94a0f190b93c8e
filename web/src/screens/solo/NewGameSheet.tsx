import { useState } from "preact/hooks";
import { useStore } from "../../browser/store";
import { Button } from "../../components/Button";
import { Choice } from "../../components/Choice";
import { classes } from "../../components/classes";
import { Disclosure } from "../../components/Disclosure";
import fieldStyles from "../../components/fields.module.css";
import { OptionsEditor } from "../../components/OptionsEditor";
import { Sheet } from "../../components/Sheet";
import { toast } from "../../components/Toast";
import { changePreferences, preferences, type Setup } from "../../device/preferences";
import { canUndo } from "../../device/soloSession";
import type { SoloState } from "../../protocol/types";
import { LEVELS } from "../../protocol/values";
import { levelNames, optionsLine } from "../../text/options";
import { soloText as text } from "../../text/solo";
import styles from "./NewGameSheet.module.css";

interface Props {
  /** The game that a new one would replace. */
  state: SoloState;
  onDeal: (setup: Setup) => void;
  onClose: () => void;
}

const LEVEL_CHOICES = LEVELS.map((value) => ({ value, label: levelNames[value] }));

/** Chooses the bots and the rules for a new solo game. */
export function NewGameSheet({ state, onDeal, onClose }: Props) {
  const { opponents, partner, options } = useStore(preferences);
  const setup = { opponents, partner, options };
  const [changed, setChanged] = useState(false);
  const change = (changes: Partial<Setup>) => {
    changePreferences(changes);
    setChanged(true);
  };
  const close = () => {
    if (changed) toast(text.choicesKept);
    onClose();
  };
  const footer = (
    <Button kind="primary" large data-testid="start" onClick={() => onDeal(setup)}>
      {text.deal}
    </Button>
  );

  return (
    <Sheet title={text.newGame} onClose={close} footer={footer}>
      {canUndo(state) && <p class="soft">{text.abandons(state.view.table.score.join("–"))}</p>}
      {(["opponents", "partner"] as const).map((who) => (
        <div key={who}>
          <Choice
            label={text[who]}
            value={setup[who]}
            choices={LEVEL_CHOICES}
            onChange={(level) => change({ [who]: level })}
          />
          <span class={classes(fieldStyles.hint, styles.levelHint)}>
            {text.levelHints[setup[who]]}
          </span>
        </div>
      ))}
      <Disclosure title={text.houseRules} hint={optionsLine(options)}>
        <OptionsEditor options={options} onChange={(chosen) => change({ options: chosen })} />
      </Disclosure>
    </Sheet>
  );
}
