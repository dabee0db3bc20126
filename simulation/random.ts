import { createHash } from "node:crypto";

/** Each name is a stream of its own, so a draw that depends on timing cannot shift the others. */
export const randomStream = (name: string) => {
  let draws = 0;
  const next = () => createHash("sha1").update(`${name} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));
  const chance = (share: number) => next() < share;
  const pick = <A>(values: ReadonlyArray<A>) => values[between(0, values.length - 1)] as A;
  const some = <A>(values: ReadonlyArray<A>, share: number) => values.filter(() => chance(share));
  const list = <A>(least: number, most: number, make: (index: number) => A) =>
    Array.from({ length: between(least, most) }, (_, index) => make(index));
  return { between, chance, pick, some, list };
};

export type Random = ReturnType<typeof randomStream>;
