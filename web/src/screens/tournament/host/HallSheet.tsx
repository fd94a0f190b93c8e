import { useState } from "preact/hooks";
import { Button } from "../../../components/Button";
import { Choice } from "../../../components/Choice";
import type { IconName } from "../../../components/Icon";
import { Sheet } from "../../../components/Sheet";
import { TableRules } from "../../../table/lazyParts";
import { common } from "../../../text/common";
import { tableSheetText, hallText as text } from "../../../text/hall";
import { rulesOf } from "../../../text/tournament";
import { DeleteRoom } from "../../room/DeleteRoom";
import { Invite } from "../../room/Invite";
import roomStyles from "../../room/room.module.css";
import { Corrections } from "../Corrections";
import { type HallProps, type SheetName, send } from "../hall";
import { Tables } from "../Tables";
import { AddNames } from "./AddNames";
import { HostKey, TakeControl } from "./HostKey";
import { OptionsSheet } from "./OptionsSheet";
import { Papers } from "./Papers";
import { Roster } from "./Roster";

export function HallSheet({ hall, name }: HallProps & { name: SheetName }) {
  if (name === "names") return <AddNames hall={hall} />;
  if (name === "options") return <OptionsSheet hall={hall} />;
  return (
    <Sheet
      key={name}
      title={text.sheets[name]}
      onClose={() => hall.open()}
      wide={name === "scores"}
    >
      {name === "menu" && <Menu hall={hall} />}
      {name === "people" && <Roster hall={hall} />}
      {name === "scores" && <Scores hall={hall} />}
      {name === "invite" && hall.info && <Invite info={hall.info} forCrowd />}
      {name === "rules" && <TableRules options={rulesOf(hall.night)} hand={null} />}
      {name === "hostKey" && <HostKey hall={hall} />}
      {name === "takeControl" && <TakeControl hall={hall} />}
      {name === "papers" && <Papers hall={hall} />}
      {(name === "undo" || name === "finishEarly") && (
        <Question hall={hall} isUndo={name === "undo"} />
      )}
    </Sheet>
  );
}

function Menu({ hall }: HallProps) {
  const { night, info, isHost } = hall;
  const isPlaying = night.stage === "playing";
  const canFinish = isPlaying && !night.still_playing.length && night.round < night.rounds;
  const item = (sheet: SheetName, icon: IconName) => (
    <Button icon={icon} onClick={() => hall.open(sheet)}>
      {text.sheets[sheet]}
    </Button>
  );
  const resume = async () =>
    (await send(hall, { type: "resume", round: night.round_id })) && hall.open();
  return (
    <div class={roomStyles.list}>
      {isHost && item("people", "people")}
      {night.stage !== "lobby" && item("scores", "pencil")}
      {isHost && item("papers", "print")}
      {isHost && item("options", "settings")}
      {info && item("invite", "share")}
      {item("rules", "book")}
      {info && item(isHost ? "hostKey" : "takeControl", "lock")}
      {info && (
        <Button icon="phone" to={`/j/${info.code}`}>
          {text.playHere}
        </Button>
      )}
      {isHost && isPlaying && item("undo", "undo")}
      {isHost && canFinish && item("finishEarly", "crown")}
      {isHost && night.stage === "finished" && (
        <Button icon="undo" onClick={resume}>
          {text.resume}
        </Button>
      )}
      <Button kind="quiet" icon="home" to="/">
        {common.home}
      </Button>
      {isHost && hall.connection && <DeleteRoom connection={hall.connection} what="tournament" />}
    </div>
  );
}

/** Every round's tables, where the host can correct any score. */
function Scores({ hall }: HallProps) {
  const { rounds } = hall;
  const [number, setNumber] = useState(rounds.length);
  const round = rounds[Math.min(number, rounds.length) - 1];
  if (!round) return null;
  return (
    <>
      <Choice
        label={tableSheetText.round}
        value={round.number}
        choices={rounds.map((one) => ({ value: one.number, label: one.number }))}
        onChange={setNumber}
      />
      <Tables hall={hall} round={round} />
      <Corrections night={hall.night} />
    </>
  );
}

/** It is about the round in which it was asked, whatever another host does meanwhile. */
function Question({ hall, isUndo }: HallProps & { isUndo: boolean }) {
  const [{ round, round_id }] = useState(hall.night);
  const scores = hall.rounds[round - 1]?.matches.filter(({ score }) => score).length ?? 0;
  const agree = async () => {
    await send(hall, { type: isUndo ? "undo_round" : "finish", round: round_id });
    hall.open();
  };
  return (
    <>
      <p>{isUndo ? text.undoDetail(round, scores) : text.finishDetail}</p>
      <div class={roomStyles.row}>
        <Button onClick={() => hall.open()}>{text.keep}</Button>
        <Button onClick={agree}>{isUndo ? text.undoNow(round) : text.finish}</Button>
      </div>
    </>
  );
}
