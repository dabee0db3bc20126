/** The largest count in 0..most that fits, given that fewer always fit if more do. */
export const largestFitting = (most: number, fits: (count: number) => boolean): number => {
  let low = 0;
  let high = most;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
};

/** The same for a list that may fit whole although most of it does not, since only a part needs a cursor. */
export const allOrLargestFitting = (all: number, fits: (count: number) => boolean): number =>
  fits(all) ? all : largestFitting(all, fits);
