/** Whether this browser can run Pyodide, found before it downloads 5 MB for nothing. */

interface Requirement {
  /** Its path in MDN's compatibility data, by which a test holds the versions that we state. */
  feature: string;
  isMet(): boolean;
}

export const REQUIREMENTS: Requirement[] = [
  { feature: "webassembly.exception-handling", isMet: () => "Tag" in Object(window.WebAssembly) },
  { feature: "api.Worker.Worker.ecmascript_modules", isMet: hasModuleWorkers },
  // Pyodide needs engine fixes that nothing can ask about. This came in the same releases.
  { feature: "api.FormData.FormData.submitter", isMet: formDataTakesASubmitter },
];

export const canRunPyodide = () => REQUIREMENTS.every(({ isMet }) => isMet());

/**
 * Whether workers can be modules. Only a browser that knows of worker types rejects an unknown one
 * with a TypeError.
 */
function hasModuleWorkers(): boolean {
  return throwsTypeError(() => new Worker("https://", { type: "unknown" as WorkerType }));
}

function formDataTakesASubmitter(): boolean {
  const form = document.createElement("form");
  return throwsTypeError(() => new FormData(form, form));
}

function throwsTypeError(attempt: () => unknown): boolean {
  try {
    attempt();
    return false;
  } catch (error) {
    return error instanceof TypeError;
  }
}
