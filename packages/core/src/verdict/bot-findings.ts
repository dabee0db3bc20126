const FINDINGS = /\b(?:comment|finding|issue|suggestion|nitpick|bug|problem|concern|warning|error)s?\b/i;
const NONE = /\b(?:no|0|zero|additional|related|linked|tips?)\b/i;
const CODE = /[\w-]\.\w{1,8}`?(?::| \(?lines? |#L)\d|\b(?:potential issue|possible bug|critical|vulnerab)/i;

/** Whether the title of a bot's folded section announces findings. Undefined when it does not say: ask `pointsAtCode`. */
export const namesFindings = (title: string): boolean | undefined =>
  NONE.test(title) ? false : FINDINGS.test(title) || undefined;

/** Whether a bot's text names a line of code or a fault. Use it to tell findings from a summary. */
export const pointsAtCode = (text: string): boolean => CODE.test(text);
