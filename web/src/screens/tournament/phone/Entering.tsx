import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../components/Button";
import { classes } from "../../../components/classes";
import { Notice } from "../../../components/Notice";
import { LargePrint } from "../../../components/SettingsEditor";
import { toast } from "../../../components/Toast";
import { common } from "../../../text/common";
import { declined } from "../../../text/roomNews";
import { entrantText as text } from "../../../text/tournament";
import { Entrance } from "../../room/Entrance";
import formStyles from "../../room/fields.module.css";
import { RoomCode } from "../../room/RoomCode";
import type { InTournament } from "../../room/room";
import { withdrawn } from "../../room/useNews";
import styles from "../../room/Welcome.module.css";

/** The form for joining a tournament, to which its code leads. */
export function Entering({ connection, info, outage, view: { overview, entry } }: InTournament) {
  const claim = entry.claims?.own;
  const waitedFor = useRef<number>();
  useEffect(() => {
    if (waitedFor.current && !claim && !withdrawn.has(waitedFor.current)) toast(declined);
    waitedFor.current = claim?.id;
  }, [claim?.id]);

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
      <Entrance
        connection={connection}
        claims={entry.claims}
        closed={overview.setup.locked && <p>{text.closed}</p>}
      />
      {outage && <Notice icon="wifi">{outage}</Notice>}
      <Button kind="quiet" icon="tv" to={`/tv/${info.code}`}>
        {entry.is_host ? text.run : text.bigScreen}
      </Button>
    </main>
  );
}
