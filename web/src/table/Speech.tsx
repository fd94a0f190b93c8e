import { useEffect, useState } from "preact/hooks";
import { useStore } from "../browser/store";
import { Toggle } from "../components/Toggle";
import { changeSettings, settings } from "../device/settings";
import type { CueKind } from "../protocol/types";
import { narrate } from "../text/narration";
import { speechText as text } from "../text/tableExtras";
import type { Scene } from "./scene";

/** The steps that are not spoken, because speech would fall behind the play. */
const UNSPOKEN: CueKind[] = ["discarded", "played", "swept"];

const voices: SpeechSynthesis | undefined = window.speechSynthesis;

function say(words: string): void {
  // One line may wait its turn. More would be old news.
  if (voices?.pending) voices.cancel();
  voices?.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang: text.language }));
}

/** Says the bids and the results aloud, if that is turned on. */
export function useSpeech(scene: Scene | null): void {
  const cue = scene?.table.cue;
  useEffect(() => {
    if (!scene || !cue || !voices || !settings.value.speech || UNSPOKEN.includes(cue.kind)) return;
    say(narrate(scene, scene.hand, scene.people));
  }, [scene?.table.step]);
}

/** The switch for speech. It appears only once the browser has found a voice. */
export function SpeechToggle() {
  const { speech } = useStore(settings);
  const hasVoice = () => Boolean(voices?.getVoices().length);
  const [offered, setOffered] = useState(hasVoice);
  useEffect(() => {
    if (voices) voices.onvoiceschanged = () => setOffered(hasVoice());
  }, []);
  const change = (on: boolean) => {
    changeSettings({ speech: on });
    if (on) say(text.on);
    else voices?.cancel();
  };
  return offered ? <Toggle label={text.label} checked={speech} onChange={change} /> : null;
}
