// A real OpenID Connect provider on loopback: `node provider.mjs URL-OF-OIDC-PROVIDER`. It prints its issuer.
// A test tells it who works there, and how to misbehave, by posting to /orders.

import { generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import process from "node:process";
import { json, text } from "node:stream/consumers";
import { Buffer } from "node:buffer";

const { default: Provider } = await import(process.argv[2]);
const SIGN_IN_PAGE =
  '<!DOCTYPE html><form method="post"><label>User <input name="sub"></label><button>Go</button></form>';

const orders = { back: "http://localhost/", people: {}, forged: {}, usesUnpublishedKey: false, isBroken: false };
const server = createServer(answer).listen(0, "127.0.0.1");
await once(server, "listening");
const issuer = `http://127.0.0.1:${server.address().port}`;
let provider = withNewKey();
process.stdout.write(`${issuer}\n`);

function newKey() {
  return generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey;
}

function withNewKey() {
  const key = newKey();
  const made = new Provider(issuer, {
    clients: [{ client_id: "trainer", client_secret: "a secret of the school", redirect_uris: [orders.back] }],
    jwks: { keys: [{ ...key.export({ format: "jwk" }), kid: randomUUID() }] },
    claims: { openid: ["sub"], profile: ["employee_number", "name", "roles"] },
    conformIdTokenClaims: false,
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => true },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ ...orders.people[sub], sub }) }),
  });
  made.use(async (context, next) => {
    await next();
    if (context.body?.id_token) context.body.id_token = forged(context.body.id_token, key);
  });
  return made;
}

/** Lays the ordered claims over an ID token, and signs it again. A null takes a claim out. */
function forged(token, key) {
  if (!Object.keys(orders.forged).length && !orders.usesUnpublishedKey) return token;
  const [header, payload] = token.split(".");
  const claims = Object.entries({ ...JSON.parse(Buffer.from(payload, "base64url")), ...orders.forged });
  const written = JSON.stringify(Object.fromEntries(claims.filter(([, value]) => value !== null)));
  const signed = `${header}.${Buffer.from(written).toString("base64url")}`;
  return `${signed}.${sign("sha256", signed, orders.usesUnpublishedKey ? newKey() : key).toString("base64url")}`;
}

async function signIn(request, response) {
  if (request.method === "GET") return response.setHeader("Content-Type", "text/html").end(SIGN_IN_PAGE);
  const accountId = new URLSearchParams(await text(request)).get("sub");
  if (!accountId) return provider.interactionFinished(request, response, { error: "access_denied" });
  const grant = new provider.Grant({ accountId, clientId: "trainer" });
  grant.addOIDCScope("openid profile");
  return provider.interactionFinished(request, response, {
    login: { accountId },
    consent: { grantId: await grant.save() },
  });
}

async function answer(request, response) {
  if (request.url === "/orders") {
    const given = await json(request);
    Object.assign(orders, given, { people: { ...orders.people, ...given.people } });
    if (given.back || given.rotates) provider = withNewKey();
    return response.end();
  }
  if (orders.isBroken) return response.end("<h1>Down for maintenance</h1>");
  return request.url.startsWith("/interaction/") ? signIn(request, response) : provider.callback()(request, response);
}
