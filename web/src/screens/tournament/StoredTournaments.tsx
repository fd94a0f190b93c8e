import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Sheet } from "../../components/Sheet";
import type { StoredTournament } from "../../device/storedTournament";
import { tournamentStore } from "../../device/thisDevice";
import { setupText as text } from "../../text/tournamentHost";
import styles from "./tournament.module.css";

/** The tournaments that this device has kept the score of. */
export function StoredTournaments() {
  const [kept, setKept] = useState<StoredTournament[]>([]);
  const [doomed, setDoomed] = useState<number>();
  const look = () => tournamentStore.all().then(setKept);
  useEffect(() => void look(), []);

  async function forget(id: number) {
    setDoomed(undefined);
    await tournamentStore.forget(id);
    look();
  }

  if (!kept.length) return null;
  return (
    <section class={styles.tight} aria-label={text.kept}>
      {kept.map(({ id, finished }) => (
        <div key={id} class={styles.withButton}>
          <Button icon={finished ? "crown" : "play"} to={`/scorekeeper?night=${id}`}>
            {text.stored(id, finished)}
          </Button>
          <Button kind="quiet" icon="close" label={text.forget} onClick={() => setDoomed(id)} />
        </div>
      ))}
      {doomed && (
        <Sheet title={text.forgetTitle} onClose={() => setDoomed(undefined)}>
          <p>{text.forgetDetail}</p>
          <Button onClick={() => forget(doomed)}>{text.forget}</Button>
        </Sheet>
      )}
    </section>
  );
}
