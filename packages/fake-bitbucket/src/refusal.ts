/** Thrown anywhere in a route, and answered in Bitbucket's error shape. */
export class Refusal extends Error {
  readonly status: number;
  readonly detail: unknown;

  constructor(status: number, message: string, detail?: unknown) {
    super(message);
    this.status = status;
    this.detail = detail;
  }
}

export const found = <A>(value: A | undefined, message = "Resource not found"): A => {
  if (value === undefined) throw new Refusal(404, message);
  return value;
};
