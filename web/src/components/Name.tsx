import { tellingPart } from "../text/names";
import { classes } from "./classes";
import styles from "./Name.module.css";

interface Props {
  name: string;
  /** The names that it must not be mistaken for. */
  among: readonly string[];
  /** Lets a name of several words take a second line. */
  wraps?: boolean;
  class?: string;
}

/** A person's name, shortened if it must be so that it still differs from the others. */
export function Name({ name, among, wraps, class: extra }: Props) {
  const telling = tellingPart(name, among);
  const cut = telling || (wraps ? name.lastIndexOf(" ") + 1 : 0);
  const inWord = cut > 0 && name[cut - 1] !== " ";
  return (
    <bdi
      class={classes(styles.name, inWord ? styles.oneWord : wraps && styles.wraps, extra)}
      translate={false}
      data-name={name}
      {...(inWord && { role: "img", "aria-label": name })}
    >
      {cut > 0 && <span class={classes(cut > 4 && styles.start)}>{name.slice(0, cut)}</span>}
      <span class={styles.rest}>{name.slice(cut)}</span>
    </bdi>
  );
}
