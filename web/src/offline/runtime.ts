/** This page's Python. */

import { currentPath } from "../browser/router";
import { InterpreterPool } from "./interpreterPool";
import type { RuntimeFiles } from "./messages";
import { WorkerInterpreter } from "./workerInterpreter";

/** The build fills these in. They are empty under the development server. */
declare const RUNTIME_FILES: RuntimeFiles | null;
declare const CORE_VERSION: string;

export const runtimeFiles = RUNTIME_FILES;
export const coreVersion = CORE_VERSION;

export const python = new InterpreterPool(
  () => new WorkerInterpreter(runtimeFiles as RuntimeFiles),
  () => currentPath.value === "/solo",
);
