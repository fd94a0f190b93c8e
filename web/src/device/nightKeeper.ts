import { Store } from "../browser/store";
import type {
  BeginNight,
  NightReply,
  Refused,
  RunNight,
  TournamentSetup,
  TournamentView,
} from "../protocol/types";
import { scorekeeperText as text } from "../text/hall";
import type { StoredNight } from "./nightRecord";
import type { Nights } from "./nights";

type Ask = (request: BeginNight | RunNight) => Promise<NightReply | Refused>;
type Request = Omit<RunNight, "type" | "save">;

const refusal = (message: string): Refused => ({
  type: "refused",
  id: null,
  code: "not_saved",
  message,
});

/** Runs one night with no server. As a server does, it shows a change only once it is stored. */
export class NightKeeper {
  readonly view = new Store<TournamentView | null>(null);
  private turns: Promise<unknown> = Promise.resolve();

  constructor(
    readonly id: number,
    private readonly nights: Nights,
    private readonly ask: Ask,
  ) {}

  begin(setup: TournamentSetup): Promise<NightReply | Refused> {
    return this.inTurn(() => this.answer({ type: "begin", setup }));
  }

  /** Always from what is stored, so that a second tab adds to the night and never undoes it. */
  run(request: Request = {}): Promise<NightReply | Refused> {
    return this.inTurn(async () => {
      const stored = await this.nights.get(this.id);
      if (!stored) return refusal(text.gone);
      return this.answer({ type: "run", save: stored.save, ...request }, stored);
    });
  }

  private async answer(request: BeginNight | RunNight, basis?: StoredNight) {
    const reply = await this.ask(request).catch(() => refusal(text.noPython));
    if (reply.type === "refused") return reply;
    const { save, view } = reply;
    const night = { id: this.id, save, finished: view.night.stage === "finished" };
    const isNews = save.events.length !== basis?.save.events.length;
    if (isNews && !(await this.nights.keep(night, basis))) return refusal(text.otherTab);
    this.view.set(view);
    return reply;
  }

  private inTurn(work: () => Promise<NightReply | Refused>) {
    const done = this.turns.then(work).catch(() => refusal(text.notStored));
    this.turns = done;
    return done;
  }
}
