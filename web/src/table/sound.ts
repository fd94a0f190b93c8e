/** The table's sounds, synthesised, so there is nothing to download. */

import { settings } from "../device/settings";

/** A note is a pitch in hertz; 0 is the brush of a card on felt. */
const TUNES = {
  deal: { notes: [0, 0, 0, 0, 0, 0, 0, 0], gap: 0.085, length: 0.06 },
  card: { notes: [0], gap: 0, length: 0.09 },
  sweep: { notes: [0], gap: 0, length: 0.3 },
  pass: { notes: [196, 175], gap: 0.11, length: 0.09 },
  call: { notes: [440, 587], gap: 0.1, length: 0.35 },
  alone: { notes: [294, 440, 587, 880], gap: 0.09, length: 0.5 },
  turn: { notes: [784], gap: 0, length: 0.4 },
  point: { notes: [523, 659], gap: 0.12, length: 0.45 },
  march: { notes: [523, 659, 784, 1047], gap: 0.11, length: 0.6 },
  euchre: { notes: [659, 622, 494, 659], gap: 0.13, length: 0.45 },
  win: { notes: [392, 523, 659, 784, 659, 784, 1047], gap: 0.13, length: 0.7 },
};
const VOLUME = 0.07;

export type Sound = keyof typeof TUNES;

let audio: AudioContext | undefined;

/** Whether the page has been touched, before which browsers allow no sound or vibration. */
const touched = () => navigator.userActivation?.hasBeenActive ?? true;

function wake(): AudioContext | undefined {
  if (!settings.value.sound || !touched() || !window.AudioContext) return undefined;
  // An ambient session mixes with the phone's own music, and obeys its silent switch.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "ambient";
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

// Safari starts audio only from within a gesture.
addEventListener("click", wake);

export function play(sound: Sound, delay = 0): void {
  const context = wake();
  if (context?.state !== "running" || document.hidden) return;
  const { notes, gap, length } = TUNES[sound];
  notes.forEach((pitch, index) => {
    const start = context.currentTime + delay + index * gap;
    const fade = context.createGain();
    fade.gain.setValueAtTime(0, start);
    fade.gain.linearRampToValueAtTime(VOLUME, start + 0.008);
    fade.gain.exponentialRampToValueAtTime(0.001, start + length);
    fade.connect(context.destination);
    const source = pitch ? chime(context, pitch) : brush(context, length);
    source.connect(fade);
    source.start(start);
    source.stop(start + length);
  });
}

export function vibrate(): void {
  if (touched()) navigator.vibrate?.(60);
}

function chime(context: AudioContext, pitch: number): OscillatorNode {
  const source = context.createOscillator();
  source.type = "triangle";
  source.frequency.value = pitch;
  return source;
}

function brush(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, seconds * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  // Each sample leans on the last, which takes the hiss out of the noise.
  let level = 0;
  for (let index = 0; index < samples.length; index++) {
    level = 0.7 * level + (Math.random() * 2 - 1);
    samples[index] = level;
  }
  const source = context.createBufferSource();
  source.buffer = buffer;
  return source;
}
