/** A wrong count is a fault of the calling program, and would otherwise pass for an empty log. */
export const requireCount = (name: string, value: number, least: number): void => {
  if (!Number.isSafeInteger(value) || value < least) {
    throw new RangeError(`${name} is ${value}. Give a whole number of ${least} or more.`);
  }
};
