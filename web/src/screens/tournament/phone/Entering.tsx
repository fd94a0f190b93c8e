import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../components/Button";
import { classes } from "../../../components/classes";
import { Notice } from "../../../components/Notice";
import { LargePrint } from "../../../components/SettingsEditor";
import { toast } from "../../../components/Toast";
import { common } from "../../../text/common";
import { entrantText as text } from "../../../text/tournament";
import formStyles from "../../room/fields.module.css";
import { NameForm } from "../../room/NameForm";
import { RoomCode } from "../../room/RoomCode";
import type { InTournament } from "../../room/room";
import styles from "../../room/Welcome.module.css";

/** The form for joining a tournament, to which its code leads. */
export function Entering({ connection, info, outage, view: { overview, entry } }: InTournament) {
  const { claim } = entry;
  const isWaiting = useRef(false);
  useEffect(() => {
    if (isWaiting.current && !claim) toast(text.declined);
    isWaiting.current = claim !== null;
  }, [claim?.id]);

  function withdraw(id: number) {
    isWaiting.current = false;
    connection.send({ type: "answer_claim", claim: id, approve: false });
  }

  return (
    <main class={classes(styles.welcome, formStyles.form, "stack")}>
      <Button class={styles.home} icon="home" label={common.home} to="/" />
      <RoomCode code={info.code} />
      <div>
        <h1>{overview.stage === "finished" ? text.over : text.welcome}</h1>
        <p class="soft">{text.here(overview.people)}</p>
      </div>
      {entry.unlinked && !claim && <Notice icon="phone">{text.unlinked[entry.unlinked]}</Notice>}
      <LargePrint />
      {claim ? (
        <Notice
          icon="phone"
          action={<Button onClick={() => withdraw(claim.id)}>{text.cancel}</Button>}
        >
          {text.asking(claim.name)}
        </Notice>
      ) : (
        <NameForm connection={connection} submit={text.join} />
      )}
      {outage && <Notice icon="wifi">{outage}</Notice>}
      <Button kind="quiet" icon="tv" to={`/tv/${info.code}`}>
        {entry.is_host ? text.run : text.bigScreen}
      </Button>
    </main>
  );
}
