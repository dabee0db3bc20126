/** No MCP message may exceed this. A little is kept back for the envelope. */
export const MAX_MESSAGE_BYTES = 8 * 1024 * 1024 - 16_384;

/** A reply can travel three times in one message: as text, as structured content and as ephemeral data. */
const MAX_COPY_BYTES = 2_600_000;

export const wireBytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** What a text costs of `maxChars`: its length, or more where wide characters or escapes would burst the message. */
export const textCost = (text: string, maxChars: number): number =>
  Math.max(text.length, Math.ceil((wireBytes(text) * maxChars) / MAX_COPY_BYTES));

/** The cost of one more element of a JSON array. */
export const jsonCost = (value: unknown, maxChars: number): number => textCost(JSON.stringify(value), maxChars) + 1;
