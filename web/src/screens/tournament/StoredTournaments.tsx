import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Sheet } from "../../components/Sheet";
import type { StoredTournament } from "../../device/storedTournament";
import { tournamentStore } from "../../device/thisDevice";
import { setupText as text } from "../../text/tournamentHost";
import styles from "./tournament.module.css";

/** The local tournaments on this device, each to open or delete. */
export function StoredTournaments() {
  const [kept, setKept] = useState<StoredTournament[]>([]);
  const [toDelete, setToDelete] = useState<number>();
  const load = () => tournamentStore.all().then(setKept);
  useEffect(() => void load(), []);

  async function forget(id: number) {
    setToDelete(undefined);
    await tournamentStore.forget(id);
    load();
  }

  if (!kept.length) return null;
  return (
    <section class={styles.tight} aria-label={text.kept}>
      {kept.map(({ id, finished }) => (
        <div key={id} class={styles.withButton}>
          <Button icon={finished ? "crown" : "play"} to={`/scorekeeper?night=${id}`}>
            {text.stored(id, finished)}
          </Button>
          <Button kind="quiet" icon="close" label={text.forget} onClick={() => setToDelete(id)} />
        </div>
      ))}
      {toDelete && (
        <Sheet title={text.forgetTitle} onClose={() => setToDelete(undefined)}>
          <p>{text.forgetDetail}</p>
          <Button onClick={() => forget(toDelete)}>{text.forget}</Button>
        </Sheet>
      )}
    </section>
  );
}
