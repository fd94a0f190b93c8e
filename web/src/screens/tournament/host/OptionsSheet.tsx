import { useState } from "preact/hooks";
import { Button } from "../../../components/Button";
import { Notice } from "../../../components/Notice";
import { Sheet } from "../../../components/Sheet";
import { Toggle } from "../../../components/Toggle";
import { useDraft } from "../../../components/useDraft";
import { common } from "../../../text/common";
import { hallText, setupText as text } from "../../../text/hall";
import { entrantText } from "../../../text/tournament";
import { type HallProps, send } from "../hall";
import { SetupFields } from "../SetupFields";

export function OptionsSheet({ hall }: HallProps) {
  const [setup, setSetup, discard] = useDraft("setup", hall.night.setup);
  const done = () => {
    discard();
    hall.open();
  };
  const save = async () => (await send(hall, { type: "change_setup", setup })) && done();
  const [isResumed] = useState(setup !== hall.night.setup);
  return (
    <Sheet
      title={hallText.sheets.options}
      onClose={() => hall.open()}
      footer={
        <Button kind="primary" onClick={save}>
          {entrantText.save}
        </Button>
      }
    >
      {isResumed && (
        <>
          <Notice>{common.draft}</Notice>
          <Button onClick={done}>{common.discardDraft}</Button>
        </>
      )}
      <SetupFields
        setup={setup}
        onChange={setSetup}
        ways={hall.info ? ["phones", "cards"] : ["device"]}
        way={!hall.info ? "device" : setup.on_phones ? "phones" : "cards"}
        onWay={(way) => setSetup({ ...setup, on_phones: way === "phones" })}
        played={hall.night.round}
      />
      {hall.info && (
        <Toggle
          label={text.locked}
          hint={text.lockedHint}
          checked={setup.locked}
          onChange={(locked) => setSetup({ ...setup, locked })}
        />
      )}
    </Sheet>
  );
}
