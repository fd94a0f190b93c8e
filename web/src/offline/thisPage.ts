/**
 * Offline play in this page: the one instance of each class of this folder, and the browser's
 * events that drive them.
 */

import { persisted } from "../browser/persisted";
import { resumable } from "../browser/resumable";
import { currentPath, href, isStaticSite } from "../browser/router";
import { canRunPyodide } from "./browserSupport";
import { InstallOffer, ServiceWorkerClient } from "./installation";
import { InterpreterPool } from "./interpreterPool";
import type { RuntimeFiles } from "./messages";
import { Preparation } from "./preparation";
import { WorkerInterpreter } from "./workerInterpreter";

/** Whether this is a shared server's address, which is different at every run. */
export const isTemporaryAddress = location.hostname.endsWith(".trycloudflare.com");

/** Whether an app installed from this address would keep working. */
export const allowsInstalling = isSecureContext && !isTemporaryAddress;

/** The build fills these in. They are empty under the development server. */
declare const RUNTIME_FILES: RuntimeFiles | null;
declare const CORE_VERSION: string;

export const runtimeFiles = RUNTIME_FILES;
export const coreVersion = CORE_VERSION;

export const newInterpreter = () => new WorkerInterpreter(runtimeFiles as RuntimeFiles);

export const python = new InterpreterPool(newInterpreter, () => currentPath.value === "/solo");

/** The browser's service workers, if any. Plain HTTP has none, and blocked storage may throw. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export const release = new ServiceWorkerClient(serviceWorkers(), location.origin + href("/"), () =>
  location.reload(),
);

export const holdUpdates = (hold: boolean) => release.holdUpdates(hold);
export const checkForUpdate = () => release.checkForUpdate();
export const applyUpdate = () => release.applyUpdate();

// An installed app is woken far more often than it is loaded.
document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());

/** Whether the page is at one of the addresses of a room. */
export const inRoom = () => /^\/(host|join|j|tv)(\/|$)/i.test(currentPath.value);

/**
 * Whether this device has lately been in a room. If so, Python is not downloaded until it plays
 * solo.
 */
export const isAtGameNight = () =>
  Boolean(resumable.value.roomCode || resumable.value.bigScreenCode);

export const preparation = new Preparation({
  python,
  release,
  runtimeName: runtimeFiles && canRunPyodide() ? runtimeFiles.core : null,
  startedRuntime: persisted("proven-runtime", 1, (found) => String(found)),
  isSecure: allowsInstalling,
  isStaticSite,
  inRoom,
  now: () => performance.now(),
});

export const { readiness } = preparation;
export const prepareOffline = () => preparation.prepare();

currentPath.subscribe(() => {
  if (!inRoom()) return;
  preparation.cancel();
  // A room must speak the server's release, and its page never comes from the device.
  if (release.update.value !== "none") location.reload();
});

addEventListener("online", () => readiness.value === "failed" && preparation.retry());

/** The way to open the browser's own install dialog, while it offers one. */
export const installOffer = new InstallOffer(window, () => preparation.retry());

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;
