import styles from "./Outcomes.module.css";

const LOSSES = ["#e98a7a", "#d95f4d", "#b03a2b"];
const GAINS = ["#8fd0ae", "#f4c451", "#fbf6ea"];

function colourOf(net: number): string {
  const shades = net < 0 ? LOSSES : GAINS;
  return net ? (shades[Math.min(Math.abs(net), shades.length) - 1] as string) : "#7fa697";
}

/** A bar that shows how likely each net score of a hand is, from the worst to the best. */
export function Outcomes({ outcomes }: { outcomes: Record<string, number> }) {
  const nets = Object.keys(outcomes).sort((one, other) => +one - +other);
  return (
    <span class={styles.bar} data-part="outcomes" aria-hidden="true">
      {nets.map((net) => (
        <span key={net} style={{ flexGrow: outcomes[net], background: colourOf(+net) }} />
      ))}
    </span>
  );
}
