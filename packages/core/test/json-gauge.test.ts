import { expect, it } from "vitest";
import { seeded, seeds, times } from "../../../test-support/world.ts";
import { makeJsonGauge } from "../src/json-gauge.ts";

it.each(seeds(1))("measures JSON whatever its strings hold and however it is split: seed %i", (seed) => {
  const { below, pick, text } = seeded(seed);
  const string = () => text([...'[]{},"\\\né'], 8);
  for (let round = 0; round < 200; round++) {
    const depth = 60 + below(10);
    const wrap = (inner) => pick([[string(), inner], { [`a${string()}`]: inner, b: string() }]);
    const bytes = Buffer.from(JSON.stringify(times(depth, string).reduce(wrap, 0), null, pick([0, 1])));
    const verdict = (maxValues) => {
      const [gauge, cut] = [makeJsonGauge(maxValues), below(bytes.length)];
      gauge(bytes.subarray(0, cut));
      return gauge(bytes.subarray(cut));
    };
    expect(verdict(2 * depth)).toBe(depth > 64 ? "is nested more than 64 deep" : null);
    if (depth <= 64) expect(verdict(2 * depth - 1)).toBe(`holds more than ${2 * depth - 1} values`);
  }
});
