/** The guide's illustrated examples of bidding and play. */
import type { ComponentChildren } from "preact";
import { Words } from "../../coach/Words";
import { Card } from "../../components/Card";
import { classes } from "../../components/classes";
import { Icon } from "../../components/Icon";
import { SuitIcon } from "../../components/SuitIcon";
import { guideText } from "../../text/guide";
import { type Described, holds, ruleOn } from "./described";
import styles from "./Examples.module.css";
import { Fan } from "./Fan";
import facts from "./facts.json";

export function Bidding({ options }: Described) {
  const { first, second, alone } = guideText.bidding;
  const hasLoners = holds(options, alone);
  return (
    <div class={classes(styles.examples, hasLoners && styles.three)}>
      <Example {...first}>
        <Kitty upcard="QH" />
      </Example>
      <Example {...second} words={`${second.words} ${ruleOn("stick_the_dealer", options)}`}>
        <Kitty />
        <span class={styles.suits}>
          {["D", "S", "C"].map((suit) => (
            <SuitIcon key={suit} suit={suit} disc />
          ))}
        </span>
      </Example>
      {hasLoners && (
        <Example {...alone}>
          <Fan cards={facts.advice.alone} />
        </Example>
      )}
    </div>
  );
}

export function Play() {
  return (
    <div class={styles.examples}>
      <Example {...guideText.play.following}>
        <Fan cards={facts.following} />
      </Example>
      {(["highest", "trumped", "bower"] as const).map((name) => (
        <Example key={name} {...guideText.play[name]}>
          {facts.tricks[name].map((card) => (
            <span key={card.card} class={styles.play}>
              <Card {...card} />
              {card.marked && <Icon name="crown" />}
            </span>
          ))}
        </Example>
      ))}
    </div>
  );
}

export function BiddingAdvice({ options }: Described) {
  return (
    <div class={styles.examples}>
      {(["count", "upcard", "next", "alone"] as const)
        .filter((name) => holds(options, guideText.advice[name]))
        .map((name) => (
          <Example key={name} {...guideText.advice[name]}>
            <Fan cards={facts.advice[name]} />
          </Example>
        ))}
    </div>
  );
}

function Example(props: { title: string; words: string; children: ComponentChildren }) {
  return (
    <div class={classes(styles.example, "panel")}>
      <h3>{props.title}</h3>
      <div class={styles.picture}>{props.children}</div>
      <p class="soft">
        <Words>{props.words}</Words>
      </p>
    </div>
  );
}

function Kitty({ upcard }: { upcard?: string }) {
  return (
    <span class={styles.kitty}>
      <Card />
      <Card />
      <Card card={upcard} />
    </span>
  );
}
