import { InvalidArgumentError } from "commander";

const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1_000 } as const;

/** In its largest unit, such as `3h`. Between one and two of a unit, the next is more telling: `90m`, not `1h`. */
export const duration = (ms: number, round = Math.floor): string => {
  for (const [unit, size] of Object.entries(UNITS)) {
    if (ms === size || ms >= 2 * size) return `${round(ms / size)}${unit}`;
  }
  return `${Math.max(0, round(ms / UNITS.s))}s`;
};

export const age = (time: string | null | undefined): string =>
  time ? `${duration(Date.now() - Date.parse(time))} ago` : "never";

export const parseDuration = (text: string): number => {
  const [, count, unit] = /^(\d{1,9})\s?([dhms])$/.exec(text.trim().toLowerCase()) ?? [];
  if (unit === undefined) throw new InvalidArgumentError("Give a number and a unit, such as 30m, 6h or 1d.");
  return Number(count) * UNITS[unit as keyof typeof UNITS];
};
