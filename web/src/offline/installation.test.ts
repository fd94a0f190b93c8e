import { describe, expect, it, vi } from "vitest";
import { InstallOffer, ServiceWorkerClient } from "./installation";

const ROOT = "https://cards.test/euchre/";

class Worker extends EventTarget {
  readonly told: string[] = [];

  constructor(
    public state: ServiceWorkerState,
    private readonly holdsEverything = true,
  ) {
    super();
  }

  postMessage(message: string, [port]: MessagePort[] = []) {
    this.told.push(message);
    port?.postMessage(this.holdsEverything);
    port?.close();
  }

  become(state: ServiceWorkerState) {
    this.state = state;
    this.dispatchEvent(new Event("statechange"));
  }
}

function browser(
  workers: { active?: Worker; waiting?: Worker; installing?: Worker },
  scope = ROOT,
) {
  const registration = { scope, active: null, waiting: null, installing: null, ...workers };
  const container = Object.assign(new EventTarget(), {
    getRegistration: async () => registration,
    register: vi.fn(async () => registration),
  });
  const reload = vi.fn();
  const client = new ServiceWorkerClient(
    container as unknown as ServiceWorkerContainer,
    ROOT,
    reload,
  );
  const download = new AbortController();
  return { client, container, reload, download, stored: client.store(download.signal) };
}

describe("keeping a release", () => {
  it.each([true, false])("believes only the worker that the files are there: %s", async (holds) => {
    const { stored, container } = browser({ active: new Worker("activated", holds) });
    expect(await stored).toBe(holds);
    expect(container.register).not.toHaveBeenCalled();
  });

  it("does not take the worker of an app at a path above for its own", async () => {
    const { stored, container } = browser(
      { active: new Worker("activated") },
      "https://cards.test/",
    );
    await stored;
    expect(container.register).toHaveBeenCalledWith(`${ROOT}sw.js`);
  });

  it("cancels a first download", async () => {
    const installing = new Worker("installing");
    const { stored, download } = browser({ installing });
    download.abort();
    await vi.waitFor(() => expect(installing.told).toEqual(["cancel"]));
    installing.become("redundant");
    expect(await stored).toBe(false);
  });

  it("reloads into the next release once it has taken over, unless a game is unsaved", async () => {
    const waiting = new Worker("installed");
    const { client, stored, container, reload } = browser({
      active: new Worker("activated"),
      waiting,
    });
    await stored;
    expect(client.update.value).toBe("waiting");
    client.holdUpdates(true);
    client.applyUpdate();
    expect(waiting.told).toEqual([]);

    client.holdUpdates(false);
    client.applyUpdate();
    expect(waiting.told).toEqual(["take-over"]);
    expect(reload).not.toHaveBeenCalled();
    container.dispatchEvent(new Event("controllerchange"));
    expect(reload).toHaveBeenCalledOnce();
  });

  it("stores nothing where there are no service workers", async () => {
    const client = new ServiceWorkerClient(undefined, ROOT, vi.fn());
    const stored = await client.store(new AbortController().signal);
    expect([client.canStore, stored]).toEqual([false, false]);
  });
});

it("offers each of the browser's install dialogs once, and none after installing", () => {
  const [page, prompt, onInstalled] = [new EventTarget(), vi.fn(), vi.fn()];
  const offer = new InstallOffer(page, onInstalled);
  const browserOffers = () =>
    page.dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));

  browserOffers();
  offer.value?.();
  offer.value?.();
  expect(prompt).toHaveBeenCalledOnce();

  browserOffers();
  page.dispatchEvent(new Event("appinstalled"));
  expect(offer.value).toBeNull();
  expect(onInstalled).toHaveBeenCalledOnce();
});
