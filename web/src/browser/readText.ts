/** The one place where the browser turns a file's bytes into text. */

/**
 * What editors and spreadsheets write. A few short names say too little to choose among more.
 * Plain "utf-16" is left out, since the decoder would take it for little-endian.
 */
const ENCODINGS = ["utf-8", "cp1252", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"];

/** A file's text, however it was encoded. The libraries are large, so they load on first use. */
export async function readText(file: Blob | ArrayBuffer): Promise<string> {
  const [{ chardet }, { decode }] = await Promise.all([
    import("jschardet"),
    import("iconv-lite/web"),
  ]);
  const bytes = new Uint8Array(await new Response(file).arrayBuffer());
  // It looks at every byte, since a file's only accent may be at its end.
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  // A file that is not text has no encoding. Whoever parses it says what it is.
  return decode(bytes, encoding ?? "utf-8");
}
