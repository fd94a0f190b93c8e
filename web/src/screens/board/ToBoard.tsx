import { buttonLook } from "../../components/Button";
import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import { Link } from "../../components/Link";
import { boardText, toBoardText } from "../../text/board";
import styles from "./ToBoard.module.css";

/** The way to an empty analysis board. */
export function ToBoard() {
  return (
    <Link to="/analyse" class={classes(buttonLook("plain"), styles.way)}>
      <Icon name="cards" class={styles.emblem} />
      <span>
        <b>{boardText.title}</b> <span class={styles.detail}>{toBoardText.detail}</span>
      </span>
      <Icon name="next" />
    </Link>
  );
}
