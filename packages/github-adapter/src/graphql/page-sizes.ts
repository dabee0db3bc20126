const SMALLER_PAGE_SIZES = [30, 10];
/** One failure may be chance. */
const HEAVY_AFTER = 2;
const FULL_SIZE_EVERY = 10;
const REMEMBERED_LISTS = 100;

export const smallerPage = (page: number): number => SMALLER_PAGE_SIZES.find((size) => size < page) ?? page;

/** Remembers the lists whose full pages keep timing out, since each timeout costs 10 seconds and extra points. */
export const makePageSizes = () => {
  const heavy = new Map<string, { readonly size: number; readonly inARow: number }>();
  return {
    toTry: (list: string, wanted: number): number => {
      const { size = wanted, inARow = 0 } = heavy.get(list) ?? {};
      return inARow < HEAVY_AFTER || inARow % FULL_SIZE_EVERY === 0 ? wanted : Math.min(size, wanted);
    },
    worked: (list: string, wanted: number, size: number): void => {
      const inARow = (heavy.get(list)?.inARow ?? 0) + 1;
      heavy.delete(list);
      if (heavy.size === REMEMBERED_LISTS) heavy.clear();
      if (size < wanted) heavy.set(list, { size, inARow });
    },
  };
};
