// Sends the GraphQL requests in a file one after another, as paging must, and keeps nothing.
import { readFileSync } from "node:fs";

const { GITHUB_API_URL, GH_TOKEN } = process.env;
const headers = { authorization: `Bearer ${GH_TOKEN}`, "content-type": "application/json" };

for (const request of JSON.parse(readFileSync(process.argv[2], "utf8"))) {
  const response = await fetch(`${GITHUB_API_URL}/graphql`, { method: "POST", headers, body: JSON.stringify(request) });
  const { data, errors } = await response.json();
  if (!data || errors) throw new Error(`A page failed with ${response.status}: ${JSON.stringify(errors)}`);
}
