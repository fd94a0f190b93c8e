import { Store } from "../browser/store";
import type {
  BeginLocal,
  LocalReply,
  Refused,
  RunLocal,
  TournamentSetup,
  TournamentView,
} from "../protocol/types";
import { localText as text } from "../text/tournamentHost";
import type { StoredTournament } from "./storedTournament";
import type { TournamentStore } from "./tournamentStore";

type Ask = (request: BeginLocal | RunLocal) => Promise<LocalReply | Refused>;
type Request = Omit<RunLocal, "type" | "save">;

const refusal = (message: string): Refused => ({
  type: "refused",
  id: null,
  code: "not_saved",
  message,
});

/** Runs one tournament with no server. As a server does, it shows a change only once it is stored. */
export class LocalTournament {
  readonly view = new Store<TournamentView | null>(null);
  private turns: Promise<unknown> = Promise.resolve();

  constructor(
    readonly id: number,
    private readonly store: TournamentStore,
    private readonly ask: Ask,
  ) {}

  begin(setup: TournamentSetup): Promise<LocalReply | Refused> {
    return this.inTurn(() => this.answer({ type: "begin", setup }));
  }

  /** Always from what is stored, so that a second tab adds to the tournament and never undoes it. */
  run(request: Request = {}): Promise<LocalReply | Refused> {
    return this.inTurn(async () => {
      const stored = await this.store.get(this.id);
      if (!stored) return refusal(text.gone);
      return this.answer({ type: "run", save: stored.save, ...request }, stored);
    });
  }

  private async answer(request: BeginLocal | RunLocal, basis?: StoredTournament) {
    const reply = await this.ask(request).catch(() => refusal(text.noPython));
    if (reply.type === "refused") return reply;
    const { save, view } = reply;
    const tournament = { id: this.id, save, finished: view.overview.stage === "finished" };
    const isNews = save.events.length !== basis?.save.events.length;
    if (isNews && !(await this.store.keep(tournament, basis))) return refusal(text.otherTab);
    this.view.set(view);
    return reply;
  }

  private inTurn(work: () => Promise<LocalReply | Refused>) {
    const done = this.turns.then(work).catch(() => refusal(text.notStored));
    this.turns = done;
    return done;
  }
}
