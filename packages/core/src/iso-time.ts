/** Whether a text is a real day such as `2026-01-31`, or a time on it with a zone. Use it on a date that a user gives. */
export const isIsoTime = (value: string): boolean =>
  /^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d))?$/.test(value) &&
  !Number.isNaN(Date.parse(value)) &&
  // `Date` would take 30 February for 2 March.
  new Date(value.slice(0, 10)).toISOString().startsWith(value.slice(0, 10));
