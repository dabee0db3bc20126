import { json, type LoggedRequest, type Reply } from "@pullscope/fake-server";

/** One page of `rows`. A row that `show` turns into undefined is dropped after paging, as hidden notes are. */
export const page = <T>({ url, search }: LoggedRequest, rows: Array<T>, show: (row: T) => unknown): Reply => {
  const invalid = ["page", "per_page"].find((name) => !/^\d*$/.test(search[name] ?? ""));
  if (invalid) return json({ error: `${invalid} is invalid` }, 400);
  const size = Math.min(Number(search.per_page) || 20, 100);
  const number = Number(search.page) || 1;
  const pages = Math.max(1, Math.ceil(rows.length / size));
  const counted = rows.length <= 10_000;
  const targets = {
    prev: number > 1 && number <= pages && number - 1,
    next: number < pages && number + 1,
    first: 1,
    last: counted && pages,
  };
  const links = Object.entries(targets).flatMap(([relation, target]) => {
    const link = new URL(url);
    link.searchParams.set("page", String(target));
    link.searchParams.set("per_page", String(size));
    return target ? `<${link}>; rel="${relation}"` : [];
  });
  const shown = rows.slice((number - 1) * size, number * size).map(show);
  return json(
    shown.filter((row) => row !== undefined),
    200,
    {
      link: links.join(", "),
      "x-page": String(number),
      "x-per-page": String(size),
      "x-next-page": String(targets.next || ""),
      "x-prev-page": String(targets.prev || ""),
      ...(counted && { "x-total": String(rows.length), "x-total-pages": String(pages) }),
    },
  );
};
