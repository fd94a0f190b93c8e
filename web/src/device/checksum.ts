/** A value's JSON with its keys sorted, which is the same for any two equal values. */
export const canonicalJson = (value: unknown) => JSON.stringify(value, withSortedKeys);

/** FNV-1a over a value's JSON with its keys sorted. It detects damage, but not tampering. */
export function checksum(value: unknown): string {
  const text = canonicalJson(value);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const sorted: Record<string, unknown> = Object.create(null);
  for (const [key, item] of Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) {
    sorted[key] = item;
  }
  return sorted;
}
