/** The installed app: the service worker that stores it, and the browser's offer to install it. */
import { Store } from "../browser/store";
import type { ToServiceWorker } from "./messages";

export type Update = "none" | "downloading" | "waiting";

/** The page's side of the service worker: it stores this release, and moves to the next. */
export class ServiceWorkerClient {
  readonly update = new Store<Update>("none");
  private registration: ServiceWorkerRegistration | undefined;
  private held = false;

  /** `root` is the app's whole address, ending in a slash. */
  constructor(
    private readonly workers: ServiceWorkerContainer | undefined,
    private readonly root: string,
    private readonly reload: () => void,
  ) {}

  get canStore(): boolean {
    return this.workers !== undefined;
  }

  /** Whether this page's files come from the device, so that using them costs no download. */
  get isServedFromDevice(): boolean {
    return Boolean(this.workers?.controller);
  }

  /**
   * Resolves with whether every file is now on the device. Before that, `onPlayable` is called once
   * only the coach's may be missing.
   */
  async store(signal: AbortSignal, onPlayable?: () => void): Promise<boolean> {
    try {
      const found = await this.register();
      if (!found) return false;
      this.watch(found);
      const worker = found.active ?? found.waiting ?? found.installing;
      const cancel = () => !found.active && tell(found.installing, "cancel");
      if (signal.aborted) cancel();
      signal.addEventListener("abort", cancel);
      if (worker === null || !(await activated(worker))) return false;
      onPlayable?.();
      return await holdsEverything(worker);
    } catch {
      return false;
    }
  }

  /** Stops or allows updates, since a game that could not be saved would not survive the reload. */
  holdUpdates(hold: boolean): void {
    this.held = hold;
  }

  checkForUpdate(): void {
    this.registration?.update().catch(() => {});
  }

  /** Reloads into a release that is waiting, unless another tab is open. Never call it in a game. */
  applyUpdate(): void {
    if (this.held || !this.registration?.waiting) return;
    this.workers?.addEventListener("controllerchange", this.reload);
    tell(this.registration.waiting, "take-over");
  }

  private async register(): Promise<ServiceWorkerRegistration | undefined> {
    const found = await this.workers?.getRegistration(this.root);
    if (found?.scope === this.root && found.active) return found;
    return this.workers?.register(`${this.root}sw.js`);
  }

  private watch(found: ServiceWorkerRegistration): void {
    this.registration = found;
    const note = () => {
      if (found.installing) found.installing.onstatechange = note;
      if (!found.active) return;
      this.update.set(found.installing ? "downloading" : found.waiting ? "waiting" : "none");
    };
    found.onupdatefound = note;
    note();
  }
}

function tell(worker: ServiceWorker | null, message: ToServiceWorker): void {
  worker?.postMessage(message);
}

function activated(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    const check = () => {
      if (worker.state === "activated") resolve(true);
      if (worker.state === "redundant") resolve(false);
    };
    worker.addEventListener("statechange", check);
    check();
  });
}

/** Has the service worker store whatever is missing, and resolves with whether it could. */
function holdsEverything(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("store" satisfies ToServiceWorker, [port2]);
  });
}

type InstallPrompt = Event & { prompt(): void };

/** Shows the browser's own install dialog, while the browser offers one. Each is good for one use. */
export class InstallOffer extends Store<(() => void) | null> {
  constructor(page: EventTarget, onInstalled: () => void) {
    super(null);
    page.addEventListener("beforeinstallprompt", (event) => {
      this.set(() => {
        this.set(null);
        (event as InstallPrompt).prompt();
      });
    });
    page.addEventListener("appinstalled", () => {
      this.set(null);
      onInstalled();
    });
  }
}
