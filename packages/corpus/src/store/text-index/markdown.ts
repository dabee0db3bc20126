/** `scaffold` is what a template supplies: headings, check boxes and HTML comments. */
type Zone = "prose" | "code" | "scaffold";

export interface Line {
  readonly text: string;
  readonly zone: Zone;
}

/** A URL without the punctuation after it, or a thread's number, which on GitLab may follow `!`. */
export const LINK = /https?:\/\/[!#-&*-;=?-Z_a-z~]{0,300}[\w/]|(?<![\w&])[#!]\d{1,10}\b/g;

const FENCE = /^(?:```|~~~)/;
const SCAFFOLD = /^(?:#{1,6} |[-*] \[[ xX]\] |\*\*[^*]{1,100}\*\*:?$|_No response_$)/;

const splitOffComments = (body: string): { readonly visible: string; readonly hidden: Array<string> } => {
  const hidden: Array<string> = [];
  let visible = "";
  let from = 0;
  for (;;) {
    const start = body.indexOf("<!--", from);
    const end = start < 0 ? -1 : body.indexOf("-->", start);
    if (end < 0) return { visible: visible + body.slice(from), hidden };
    visible += `${body.slice(from, start)} `;
    hidden.push(body.slice(start, end));
    from = end + 3;
  }
};

/** The lines of a Markdown body that are not blank, trimmed. HTML comments come last. */
export const linesOf = (body: string): Array<Line> => {
  const { visible, hidden } = splitOffComments(body);
  const lines: Array<Line> = [];
  let fenced = false;
  for (const raw of visible.split("\n")) {
    const text = raw.trim();
    if (text === "") continue;
    const fence = FENCE.test(text);
    if (fence && !text.includes("```", 4)) {
      fenced = !fenced;
      lines.push({ text, zone: "scaffold" });
    } else if (fence || fenced || raw.startsWith("    ") || raw.startsWith("\t")) {
      lines.push({ text, zone: "code" });
    } else {
      lines.push({ text, zone: SCAFFOLD.test(text) ? "scaffold" : "prose" });
    }
  }
  for (const text of hidden) lines.push({ text, zone: "scaffold" });
  return lines;
};

const ERROR_WORD =
  /(?:error|exception|fatal|failed|failure|warning)\b[\])]?[:[]|\bpanic|\bassert|segmentation fault|\bSIG[A-Z]{3,4}\b|\bE\d{2,4}:/i;
const FAILURE_WORD =
  /error|exception|fatal|fail|cannot|could not|unable|invalid|undefined|unexpected|not found|denied/i;

/** Whether a line reads as a program's complaint. Prose must look like output, since templates speak of errors too. */
export const isErrorLine = ({ text, zone }: Line): boolean =>
  zone === "code"
    ? FAILURE_WORD.test(text) || ERROR_WORD.test(text)
    : zone === "prose" && ERROR_WORD.test(text) && !text.endsWith(":");
