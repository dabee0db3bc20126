import { InvalidArgumentError } from "commander";

const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1_000 } as const;

/** In its largest unit, such as `3h`. */
export const duration = (ms: number): string => {
  const [unit, size] = Object.entries(UNITS).find(
    ([, size]) => ms >= size * (size === UNITS.s ? 0 : 2) || ms === size,
  ) ?? ["s", UNITS.s];
  return `${Math.max(0, Math.floor(ms / size))}${unit}`;
};

export const age = (time: string | null | undefined): string =>
  time ? `${duration(Date.now() - Date.parse(time))} ago` : "never";

export const parseDuration = (text: string): number => {
  const [, count, unit] = /^(\d{1,9})\s?([dhms])$/.exec(text.trim().toLowerCase()) ?? [];
  if (unit === undefined) throw new InvalidArgumentError("Give a number and a unit, such as 30m, 6h or 1d.");
  return Number(count) * UNITS[unit as keyof typeof UNITS];
};
