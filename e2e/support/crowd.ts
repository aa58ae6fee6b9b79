import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { captchaSecret, mintCaptcha, postQuote } from "./quotes";

const CLIENTS = 20;

/**
 * Twenty clients send `total` quotes, each repeating its request until it gets an answer.
 * `references` fills as they go, and `done` resolves at the end.
 */
export async function sendCrowd(storage, urls, total) {
  const secret = await captchaSecret(urls[0], storage.query);
  const references = [];
  let sent = 0;

  async function send(number) {
    const key = randomUUID();
    let turn = number;
    await expect(async () => {
      const changes = {
        email: `buyer${number}@buyer.example`,
        recaptchaToken: await mintCaptcha(secret),
      };
      const { status, reference } = await postQuote(urls[turn++ % urls.length], changes, key);
      expect(status).toBe(201);
      references.push(reference);
    }).toPass({ intervals: [200], timeout: 60_000 });
  }

  async function client() {
    while (sent < total) await send(sent++);
  }

  const done = Promise.all(Array.from({ length: CLIENTS }, client));
  return {
    references,
    reach: (count) =>
      expect
        .poll(() => references.length, { intervals: [10], timeout: 60_000 })
        .toBeGreaterThanOrEqual(count),
    done,
    disperse() {
      total = 0;
      return done;
    },
  };
}
