import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/Button";
import { Sheet } from "../../components/Sheet";
import type { StoredNight } from "../../device/nightRecord";
import { nights } from "../../device/thisDevice";
import { setupText as text } from "../../text/hall";
import styles from "./tournament.module.css";

/** The tournaments that this device has kept the score of. */
export function KeptNights() {
  const [kept, setKept] = useState<StoredNight[]>([]);
  const [doomed, setDoomed] = useState<number>();
  const look = () => nights.all().then(setKept);
  useEffect(() => void look(), []);

  async function forget(id: number) {
    setDoomed(undefined);
    await nights.forget(id);
    look();
  }

  if (!kept.length) return null;
  return (
    <section class={styles.tight} aria-label={text.kept}>
      {kept.map(({ id, finished }) => (
        <div key={id} class={styles.withButton}>
          <Button icon={finished ? "crown" : "play"} to={`/scorekeeper?night=${id}`}>
            {text.night(id, finished)}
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
