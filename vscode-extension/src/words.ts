const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** "3 days old". */
export function age(takenAt: string, now: number): string {
  const elapsed = now - Date.parse(takenAt);
  const unit = UNITS.find(([, length]) => elapsed >= length);
  return unit ? `${count(Math.floor(elapsed / unit[1]), unit[0])} old` : "just taken";
}

/** Keeps a label from showing `$(icon)` as an icon, and a notification from making a link of `[text](command:…)`. */
export function inert(text: string): string {
  return text.replace(/([$\]])\(/g, "$1\u200b(");
}
