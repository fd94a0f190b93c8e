import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { router } from "../../browser/router";
import { Button } from "../../components/Button";
import { Notice } from "../../components/Notice";
import { Page } from "../../components/Page";
import { TOPICS } from "../../protocol/generated/rulebook";
import { readRules } from "../../protocol/rulesLink";
import { chartText } from "../../text/board";
import { guideText as text } from "../../text/guide";
import { houseRulesText } from "../../text/houseRules";
import { BiddingChart } from "./BiddingChart";
import { type Described, ownRules } from "./described";
import { Bidding, BiddingAdvice, Play } from "./Examples";
import { BestHand } from "./Fan";
import styles from "./Guide.module.css";
import { Ideas } from "./Ideas";
import { HouseOptions, Questions, Scoring } from "./Reference";
import { SharedRules } from "./SharedRules";
import { TrumpPicker } from "./TrumpPicker";
import { HouseRulesOn, WhichRules } from "./WhichRules";

interface Section {
  id: string;
  title: string;
  intro?: string;
  Body: ComponentType<Described>;
}

const SECTIONS: Section[] = [
  { id: "cards", ...text.cards, Body: TrumpPicker },
  { id: "bidding", ...text.bidding, Body: Bidding },
  { id: "play", ...text.play, Body: Play },
  { id: "scoring", ...text.scoring, Body: Scoring },
  { id: "options", ...text.options, Body: HouseOptions },
  { id: "advice", ...text.advice, Body: BiddingAdvice },
  { id: "chart", title: chartText.title, intro: chartText.intro, Body: BiddingChart },
  { id: "ideas", ...text.ideas, Body: Ideas },
  { id: "questions", ...text.questions, Body: Questions },
];

/** The section in which each topic's house rules are told. */
const sectionOf = (topic: string) => text.sectionOfTopic[topic] ?? "bidding";

/**
 * The guide to the game. It describes the rules in its link or, with none, any set that this device
 * has.
 */
export default function Guide() {
  const [link] = useState(() => {
    const { query } = router.visit.value;
    return new URLSearchParams(query).has("name") ? readRules(query) : null;
  });
  const shared = link && !("fault" in link) ? link : null;
  const [options, setOptions] = useState(shared?.options ?? ownRules);
  return (
    <Page title={text.title} wide class={styles.guide}>
      {link && "fault" in link && <Notice kind="error">{houseRulesText.linkFault(link)}</Notice>}
      {shared ? (
        <SharedRules rules={shared} />
      ) : (
        <WhichRules options={options} onChange={setOptions} />
      )}
      <div class={styles.opening}>
        <BestHand options={options} />
        <div class="stack">
          <h2>{text.headline}</h2>
          <p class="soft">
            {text.summary(options)} {shared && text.sharedGame}
          </p>
          <Button kind="primary" icon="learn" to="/learn">
            {text.lesson}
          </Button>
        </div>
      </div>
      <nav class={styles.contents} aria-label={text.contents}>
        {SECTIONS.map(({ id, title }) => (
          <Button key={id} onClick={() => goTo(id)}>
            {title}
          </Button>
        ))}
      </nav>
      {SECTIONS.map(({ id, title, intro, Body }) => (
        <section key={id} class={styles.section}>
          <h2 id={id} tabIndex={-1}>
            {title}
          </h2>
          {intro && <p class="soft">{intro}</p>}
          <Body options={options} />
          <HouseRulesOn
            options={options}
            topics={TOPICS.filter((topic) => sectionOf(topic) === id)}
          />
        </section>
      ))}
      <div class={styles.closing}>
        <h2>{text.ready}</h2>
        <Button icon="learn" to="/learn">
          {text.lesson}
        </Button>
        <Button icon="play" to="/solo">
          {text.playSolo}
        </Button>
      </div>
    </Page>
  );
}

function goTo(id: string): void {
  const heading = document.getElementById(id);
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView({ behavior: calm ? "auto" : "smooth" });
}
