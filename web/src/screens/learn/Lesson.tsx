import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { latestVersion, persisted } from "../../browser/persisted";
import { useStore } from "../../browser/store";
import { Words } from "../../coach/Words";
import { Button } from "../../components/Button";
import { classes } from "../../components/classes";
import { topSheet } from "../../components/focus";
import { useTitle } from "../../components/hooks";
import { Message } from "../../components/Message";
import { Notice } from "../../components/Notice";
import { Page } from "../../components/Page";
import { sheetsOpen } from "../../components/Sheet";
import { askLesson } from "../../offline/core";
import type { LessonBeat } from "../../protocol/types";
import { HandScreen } from "../../table/HandScreen";
import { common } from "../../text/common";
import { lessonText as text } from "../../text/lesson";
import { BestHand } from "../rules/Fan";
import styles from "./Lesson.module.css";
import { LessonSession, type LessonState, readPosition, UPGRADES } from "./lessonSession";
import { Parts } from "./Parts";

/** The lesson: its welcome page, its table and its last page. */
export default function LessonRoute() {
  const lesson = useLesson();
  const { stage, beat, parts, unreachable } = lesson.shown.value;
  if (beat) return <Table lesson={lesson} beat={beat} />;
  const list = (
    <Parts titles={parts} done={stage === "finished"} onPick={(part) => lesson.begin(part)} />
  );
  const trouble = unreachable && <Notice kind="error">{text.unreachable}</Notice>;
  if (stage === "finished") {
    const play = (
      <Button kind="primary" large to="/solo">
        {text.play}
      </Button>
    );
    return (
      <Cover headline={text.finished} detail={text.finishedDetail} footer={play}>
        {list}
        {trouble}
        <Button to="/rules">{text.rules}</Button>
      </Cover>
    );
  }
  if (bookmark.value && !unreachable) return <Message title={common.loading} busy />;
  const start = (
    <Button
      kind="primary"
      large
      data-testid="start"
      onClick={() => (bookmark.value ? lesson.open() : lesson.begin(0))}
    >
      {unreachable ? common.tryAgain : text.start}
    </Button>
  );
  return (
    <Cover headline={text.headline} detail={text.intro} footer={start}>
      {trouble}
      {list}
    </Cover>
  );
}

interface CoverProps {
  headline: string;
  detail: string;
  footer: ComponentChildren;
  children: ComponentChildren;
}

function Cover({ headline, detail, footer, children }: CoverProps) {
  return (
    <Page title={text.title} class={styles.cover} footer={footer}>
      <div class={classes("stack", styles.welcome)}>
        <BestHand />
        <h2>{headline}</h2>
        <p class="soft">{detail}</p>
      </div>
      <div class={classes("stack", styles.ways)}>{children}</div>
    </Page>
  );
}

function Table({ lesson, beat }: { lesson: LessonSession; beat: LessonBeat }) {
  useTitle(text.title);
  const shown = lesson.shown.value;
  const menu = (close: () => void) => (
    <Parts
      titles={shown.parts}
      current={beat.part}
      onPick={(part) => lesson.begin(part).then(close)}
    />
  );
  return (
    <HandScreen
      view={beat.view}
      hint={beat.suggestion}
      onAction={(action) => lesson.move(action)}
      banner={<Teacher shown={shown} beat={beat} />}
      actions={beat.waits_for === "reader" && <Next onClick={() => lesson.next()} />}
      menu={menu}
    />
  );
}

/** The teacher's words, under a bar that shows progress. */
function Teacher({ shown, beat }: { shown: LessonState; beat: LessonBeat }) {
  const { parts, correction, unreachable } = shown;
  const words = unreachable ? text.unreachable : (correction ?? beat.words);
  const calling = beat.waits_for !== "time";
  return (
    <section class={classes(styles.teacher, calling && styles.calling)}>
      <h2>{parts[beat.part]}</h2>
      <div
        class={styles.progress}
        role="progressbar"
        aria-label={text.progress}
        aria-valuenow={Math.round((100 * (beat.part + beat.progress)) / parts.length)}
        aria-valuetext={text.part(beat.part, parts.length)}
      >
        {parts.map((title, part) => (
          <span key={title} style={{ "--done": beat.part + beat.progress - part }} />
        ))}
      </div>
      <p class={styles.words} role="status" data-testid="teacher">
        <span key={words}>
          <Words>{words}</Words>
        </span>
      </p>
    </section>
  );
}

function Next({ onClick }: { onClick: () => void }) {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!topSheet()) holder.current?.querySelector("button")?.focus();
  }, []);
  return (
    <div class={styles.next} ref={holder}>
      <Button kind="primary" data-testid="continue" onClick={onClick}>
        {text.next}
      </Button>
    </div>
  );
}

const bookmark = persisted("lesson", latestVersion(UPGRADES), readPosition, UPGRADES);

/** A lesson for this visit to the screen, whose other players wait while a sheet is open. */
function useLesson(): LessonSession {
  const [lesson] = useState(() => new LessonSession(askLesson, bookmark));
  const { beat } = useStore(lesson.shown);
  const reading = useStore(sheetsOpen) > 0;

  useEffect(() => void lesson.open(), []);

  useEffect(() => {
    if (beat?.waits_for !== "time" || reading) return;
    const timer = setTimeout(() => lesson.next(), beat.delay_ms);
    return () => clearTimeout(timer);
  }, [beat, reading]);

  return lesson;
}
