/** The day by this device's own calendar, such as 2026-12-25. */
export function localDate(time: number): string {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Noon on a day, which no change of the clocks can push into another day. */
export const noonOf = (day: string) => new Date(`${day}T12:00`);

export function dayAfter(day: string, days: number): string {
  const date = noonOf(day);
  return localDate(date.setDate(date.getDate() + days));
}
