import { Store } from "./store";

/** A press that begins this soon after the last one is the second half of a double tap. */
export const DOUBLE_TAP_MS = 400;
/** How long after a press new controls are still held. On a slow link they arrive late. */
export const ANSWER_MS = 1500;
/** How far a finger strays between two taps. */
export const NEARBY_PX = 24;

/** Where a press landed. A key's, or a screen reader's, lands on whatever has the focus. */
export type Spot = { x: number; y: number } | "focus";

/** What the guard needs of a page. */
export interface Controls<Control> {
  all(): Control[];
  /** Those that another press at this spot could land on. */
  near(spot: Spot): Control[];
  /** The text of the notice that the control is in, or "". */
  question(control: Control): string;
  /** Whether the control makes a move in the game. */
  isMove(control: Control): boolean;
  /** Whether people press the control in quick succession and mean it. */
  repeats(control: Control): boolean;
  /** Marks the control as held or free, for screen readers and automation. */
  mark(control: Control, held: boolean): void;
}

/** Runs a task later, unless what it returns is called first. */
export type Delay = (task: () => void, ms: number) => () => void;

/** The latest press, for as long as it affects the next. */
interface Press<Control> {
  spot: Spot;
  /** What was on the page then, or has been held since, and what each asked. */
  known: Map<Control, string>;
  spared: Control[];
  /** The second half of a double tap could still come. */
  recent: boolean;
  /** Its answer could still come. */
  watched: boolean;
  newPrompt: boolean;
  timers: (() => void)[];
}

/**
 * Stops a second press from answering what nobody has read. After a press it briefly holds whatever
 * is at that spot, and whatever then arrives there or asks something new. The rest stays live.
 */
export class DoubleTapGuard<Control> {
  /** While this is true, no control may offer a move. */
  readonly movesHeld = new Store(false);
  private readonly held = new Map<Control, { cancel: () => void; isMove: boolean }>();
  private last: Press<Control> | null = null;
  private down: { control: Control; refused: boolean } | null = null;

  constructor(
    private readonly controls: Controls<Control>,
    private readonly delay: Delay,
  ) {}

  /**
   * Notes that a finger or a key has gone down. A press that begins on a held control is ignored.
   */
  begin(control: Control | null, spot: Spot): void {
    this.down = control && { control, refused: this.holds(control, spot) };
  }

  /** Notes a completed press, and returns whether it counts. */
  press(control: Control, spot: Spot): boolean {
    const refused = this.down?.control === control && this.down.refused;
    this.down = null;
    if (refused || this.holds(control, spot)) return false;
    this.release();
    const { controls } = this;
    const press: Press<Control> = {
      spot,
      known: new Map(controls.all().map((one) => [one, controls.question(one)])),
      spared: controls.repeats(control) ? controls.near(spot) : [],
      recent: true,
      watched: true,
      newPrompt: false,
      timers: [],
    };
    const settle = () => {
      press.recent = false;
      this.publish();
    };
    const stopWatching = () => {
      press.watched = false;
    };
    press.timers = [this.delay(settle, DOUBLE_TAP_MS), this.delay(stopWatching, ANSWER_MS)];
    this.last = press;
    return true;
  }

  /**
   * Holds whatever is new near the last press. Call it after a press, and whenever the page or the
   * focus changes.
   */
  recheck(): void {
    const press = this.last;
    if (!press?.watched) return;
    for (const control of this.controls.near(press.spot)) {
      if (press.spared.includes(control)) continue;
      const question = this.controls.question(control);
      const changed = press.known.get(control) !== question;
      press.known.set(control, question);
      if (changed || (press.recent && !this.held.has(control))) this.hold(control);
      const hold = this.held.get(control);
      if (hold && this.controls.isMove(control)) hold.isMove = true;
    }
    // What arrives elsewhere is not news if a scroll brings it to the same spot later.
    for (const control of this.controls.all()) {
      if (!press.known.has(control)) press.known.set(control, this.controls.question(control));
    }
    this.publish();
  }

  /** Notes that the game has asked something new, perhaps with the very same controls. */
  newPrompt(): void {
    if (this.down && this.controls.isMove(this.down.control)) this.down.refused = true;
    if (this.last) this.last.newPrompt = true;
    this.publish();
  }

  /** Frees every control, because the person has typed or a second tap is expected. */
  release(): void {
    for (const cancel of this.last?.timers ?? []) cancel();
    this.last = null;
    for (const control of Array.from(this.held.keys())) this.free(control);
    this.publish();
  }

  private holds(control: Control, spot: Spot): boolean {
    return this.held.has(control) && this.last !== null && isSameSpot(this.last.spot, spot);
  }

  private hold(control: Control): void {
    const earlier = this.held.get(control);
    if (earlier) earlier.cancel();
    else this.controls.mark(control, true);
    const cancel = this.delay(() => this.free(control), DOUBLE_TAP_MS);
    this.held.set(control, { cancel, isMove: earlier?.isMove ?? false });
  }

  private free(control: Control): void {
    this.held.get(control)?.cancel();
    this.held.delete(control);
    this.controls.mark(control, false);
    this.publish();
  }

  private publish(): void {
    const held =
      Boolean(this.last?.recent && this.last.newPrompt) ||
      Array.from(this.held.values()).some(({ isMove }) => isMove);
    if (held !== this.movesHeld.value) this.movesHeld.set(held);
  }
}

function isSameSpot(first: Spot, second: Spot): boolean {
  if (first === "focus" || second === "focus") return first === second;
  return Math.hypot(first.x - second.x, first.y - second.y) <= NEARBY_PX;
}
