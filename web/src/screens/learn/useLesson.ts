import { useEffect, useState } from "preact/hooks";
import { remembered } from "../../browser/remembered";
import { useStore } from "../../browser/store";
import { latestVersion } from "../../browser/upgrade";
import { sheetsOpen } from "../../components/Sheet";
import { askLesson } from "../../offline/core";
import { LessonSession, readPlace, UPGRADES } from "./lessonSession";

export const bookmark = remembered("lesson", latestVersion(UPGRADES), readPlace, UPGRADES);

/** A lesson for this visit to the screen, whose other players wait while a sheet is open. */
export function useLesson(): LessonSession {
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
