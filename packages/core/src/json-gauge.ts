// An entry of its own, so that the MCP server can use it before it has loaded Effect.
const MAX_DEPTH = 64;
const MAX_VALUES = 100_000;

const NEWLINE = 0x0a;
const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const OPEN_ARRAY = 0x5b;
const CLOSE_ARRAY = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

/**
 * Measures JSON before it is parsed, since brackets alone take fifty times their size once they are. Give the returned
 * function each chunk in turn: it answers null, or how the text is too much, as in "is nested more than 64 deep".
 */
const makeJsonGauge = (maxValues = MAX_VALUES): ((chunk: Uint8Array) => string | null) => {
  let depth = 0;
  let values = 0;
  let quoted = false;
  let escaped = false;
  return (chunk) => {
    for (let at = 0; at < chunk.length && depth <= MAX_DEPTH; at++) {
      const byte = chunk[at];
      if (escaped) escaped = false;
      else if (quoted) {
        escaped = byte === BACKSLASH;
        // No string spans lines, so a stray quote between the events of a stream hides nothing after it.
        quoted = byte !== QUOTE && byte !== NEWLINE;
      } else if (byte === QUOTE) quoted = true;
      else if (byte === COMMA) values++;
      else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) depth = Math.max(0, depth - 1);
      else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
        depth++;
        values++;
      }
    }
    if (depth > MAX_DEPTH) return `is nested more than ${MAX_DEPTH} deep`;
    return values > maxValues ? `holds more than ${maxValues} values` : null;
  };
};

export { makeJsonGauge };
