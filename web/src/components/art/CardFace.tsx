import { Component, type ComponentChildren } from "preact";
import { JOKER, type Rank, rankOf, type Suit, suitOf } from "../../protocol/values";
import { classes } from "../classes";
import styles from "./CardFace.module.css";
import { COURTS, JESTER, type Layer } from "./courts";
import inks from "./inks.module.css";
import { RANK_STROKES, SUIT_PATHS } from "./symbols";

interface Props {
  card: string;
  countsAs?: string | null;
}

/** The panel behind a court, notched to leave room for the two indices. */
const PANEL =
  "M64 12h116q8 0 8 8v146q0 8-8 8h-26q-10 0-10 10v76q0 8-8 8H20q-8 0-8-8V114q0-8 8-8h26q10 0 10-10V20q0-8 8-8z";

type Mark = keyof typeof SUIT_PATHS;

/** Across and down: the pips that have a twin when the card is turned round, then any other. */
const row = (y: number) => [74, 126].map((x) => [x, y]);
const PIPS: Partial<Record<Rank, { twinned: number[][]; odd?: number }>> = {
  7: { twinned: [...row(46), [74, 140]], odd: 93 },
  8: { twinned: [...row(46), [74, 140], [100, 93]] },
  9: { twinned: [...row(46), ...row(108)], odd: 140 },
  T: { twinned: [...row(46), ...row(108), [100, 77]] },
};

/** A card's face, 200 by 280. It is a class so that a table's redraws skip its many paths. */
export class CardFace extends Component<Props> {
  shouldComponentUpdate({ card, countsAs }: Props) {
    return card !== this.props.card || countsAs !== this.props.countsAs;
  }

  render({ card, countsAs }: Props) {
    const rank = card === JOKER ? null : rankOf(card);
    const suit = rank ? suitOf(card) : "star";
    const court = rank ? COURTS[rank] : JESTER;
    const pips = rank && PIPS[rank];
    return (
      <svg
        class={classes(styles.face, styles[suit], inks[suit])}
        viewBox="0 0 200 280"
        aria-hidden="true"
      >
        <g class={styles.picture}>
          {court && <Court layers={court} suit={suit} />}
          {rank === "A" && <Ace suit={suit} />}
          {pips?.odd && <Pip suit={suit} x={100} y={pips.odd} size={37} />}
          <BothWaysUp>
            {pips?.twinned.map(([x = 0, y = 0]) => (
              <Pip suit={suit} x={x} y={y} size={37} />
            ))}
          </BothWaysUp>
        </g>
        <BothWaysUp>
          <g class={styles.corner}>
            {rank ? (
              <path class={styles.index} d={RANK_STROKES[rank]} transform="translate(29 17)" />
            ) : (
              <Pip suit={suit} x={30} y={38} size={46} />
            )}
            <Pip suit={suit} x={29} y={85} size={rank ? 34 : 26} />
          </g>
        </BothWaysUp>
        {countsAs && (
          <g class={classes(styles.bower, inks[countsAs])}>
            <circle cx="36" cy="140" r="29" />
            <Pip suit={countsAs as Suit} x={36} y={140} size={34} />
          </g>
        )}
      </svg>
    );
  }
}

/** Draws its children twice, the second time upside down. */
function BothWaysUp({ children }: { children: ComponentChildren }) {
  return (
    <>
      <g>{children}</g>
      <g class={styles.turned} transform="rotate(180 100 140)">
        {children}
      </g>
    </>
  );
}

function Pip({ suit, x, y, size }: { suit: Mark; x: number; y: number; size: number }) {
  return (
    <path
      fill="currentColor"
      d={SUIT_PATHS[suit]}
      transform={`translate(${x} ${y}) scale(${size / 100})`}
    />
  );
}

function Ace({ suit }: { suit: Mark }) {
  return (
    <>
      <g class={styles.wreath}>
        <circle cx="100" cy="140" r="62" />
        <circle cx="100" cy="140" r="55" />
      </g>
      <BothWaysUp>
        <path
          class={styles.flourish}
          d="M100 50l6 11-6 11-6-11zM91 73q-14 1-19-9 13-1 19 9zM109 73q14 1 19-9-13-1-19 9z"
        />
      </BothWaysUp>
      <Pip suit={suit} x={100} y={suit === "H" ? 143 : 138} size={82} />
    </>
  );
}

function Court({ layers, suit }: { layers: Layer[]; suit: Mark }) {
  return (
    <>
      <path class={styles.panel} d={PANEL} />
      <g class={styles.court}>
        <BothWaysUp>
          <g transform="translate(114 68)">
            {layers.map(([paint, path, mirrored]) => [
              <path class={styles[paint]} d={path} />,
              mirrored && <path class={styles[paint]} d={path} transform="scale(-1 1)" />,
            ])}
          </g>
        </BothWaysUp>
        <path class={styles.gold} d="M12 115l176 37v13L12 128z" />
        <path class={styles.studs} d="M20 123.2L181 157" />
        <circle class={styles.white} cx="100" cy="140" r="15" />
      </g>
      <Pip suit={suit} x={100} y={140} size={19} />
    </>
  );
}
