import { type Clue, kept, type Line } from "./clues.ts";
import { halfOf, isBareLabel } from "./comparisons.ts";
import { frameOf } from "./frames.ts";

const OWN_FRAMES = 3;
const HALVES_OF_ONE_SIDE = 4;
const LINES_OF_A_VALUE = 3;
/** A report has ended once this many lines in a row are no frames. */
const REPORT_LINES = 60;
const NEAR_LINES = 8;
const OPENING_WEIGHT = 6;

/**
 * Gives a clue the lines that explain it, however far below it they stand: the first frames of the project's own code,
 * and the halves of a comparison.
 */
export class DetailCollector {
  /** Shared by the clues that open one report, as any of them may be the one that is shown. */
  private details: Array<Line> | undefined;
  private openedAt = 0;
  private aliveAt = 0;
  private frames = 0;
  private halves = { first: 0, second: 0 };
  private followers = 0;
  /** Python prints its frames above the exception, with the innermost last. */
  private framesAbove: Array<Line> = [];
  private inFrameAbove = false;

  /** Takes every line of a step, with the one before it. */
  read(line: Line, previous: Line | undefined): void {
    this.readAbove(line);
    if (this.details === undefined) return;
    if (line.index - this.aliveAt > REPORT_LINES) {
      this.details = undefined;
      return;
    }
    const frame = frameOf(line.text);
    if (frame !== undefined) {
      this.aliveAt = line.index;
      this.followers = 0;
      if (!frame.own || frame.innermostLast || this.frames++ >= OWN_FRAMES) return;
      this.details.push(kept(line));
      if (frame.namedAbove && previous) this.details.push(kept(previous));
      return;
    }
    const half = halfOf(line.text);
    if (half !== undefined && this.halves[half.side]++ < HALVES_OF_ONE_SIDE) {
      this.details.push(kept(line));
      this.followers = isBareLabel(line.text) ? LINES_OF_A_VALUE : 0;
    } else if (this.followers-- > 0) this.details.push(kept(line));
  }

  /** The details of a clue at the line last read. The list fills as more lines are read. */
  open({ sign, line }: Pick<Clue, "sign" | "line">): ReadonlyArray<Line> {
    if (sign.weight < OPENING_WEIGHT || frameOf(line.text) !== undefined) return [];
    if (this.details !== undefined && halfOf(line.text) !== undefined) return this.details;
    if (this.details?.length !== 0 || line.index - this.openedAt > NEAR_LINES) {
      this.details = [];
      this.frames = 0;
      this.halves = { first: 0, second: 0 };
      this.followers = isBareLabel(line.text) ? LINES_OF_A_VALUE : 0;
    }
    this.openedAt = this.aliveAt = line.index;
    // An indented line is the source text of a frame, and the exception is still to come.
    if (!line.text.startsWith("    ")) this.details.push(...this.framesAbove.splice(0).reverse());
    return this.details;
  }

  private readAbove(line: Line): void {
    const { text } = line;
    if (text.startsWith("Traceback ")) this.framesAbove = [];
    const frame = text.includes(".py") ? frameOf(text) : undefined;
    const opens = frame?.own === true && frame.innermostLast;
    // The outermost frame stays, with its source text, beside the innermost ones.
    if ((opens || this.inFrameAbove) && this.framesAbove.push(kept(line)) > 2 * OWN_FRAMES + 2) {
      this.framesAbove.splice(2, 2);
    }
    this.inFrameAbove = opens;
  }
}
