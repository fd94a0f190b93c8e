import { useStore } from "../../browser/store";
import { Icon } from "../../components/Icon";
import { readiness } from "../../offline/thisPage";
import { offlineText } from "../../text/offline";
import styles from "./ReadyMark.module.css";

/** A tick that shows that the game would go on with no connection. */
export function ReadyMark() {
  if (useStore(readiness) !== "ready") return null;
  return (
    <p class={styles.mark} data-testid="offline-ready">
      <Icon name="check" /> {offlineText.status.ready}
    </p>
  );
}
