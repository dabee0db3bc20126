import { expect, test } from "vitest";
import { createCheckout } from "../../../test-support/world.ts";
import { client, serve } from "./support.ts";

test.each([
  ["The repository owner has an IP allow list enabled, and your address is not on it.", /allowed network/],
  ["The `acme' organization has enabled or enforced SAML SSO.", /Authorize the token/],
  ["The organization forbids access via a token if the token's lifetime is over 366 days.", /earlier expiry/],
  ["Write access to repository not granted.", /Check the token's access/],
])("a fetch that is refused with %j names its own remedy", async (body, remedy) => {
  const { github, request } = await serve(createCheckout());
  github.fail({ kind: "reply", status: 403, headers: { "content-type": "text/plain" }, body });
  await expect(client.prepareClone(request)).rejects.toMatchObject({
    reason: "forbidden",
    message: expect.stringMatching(remedy),
  });
});
