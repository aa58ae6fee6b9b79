import { TEST_KINDS } from "../content/test-kinds";
import { questionsOf, scopeQuery } from "../lib/estimate/scope";
import { expectAccessible } from "./support/accessibility";
import { holdRequests } from "./support/hold";
import { expect, PHONE, test, visit } from "./support/test";

const result = (page) => page.getByRole("region", { name: "Your estimate" });
const choose = (page, name) => page.getByRole("checkbox", { name: new RegExp(`^${name}`) }).check();
const answer = (page, name) => page.getByRole("radio", { name }).check();

const LARGEST = scopeQuery({
  kinds: TEST_KINDS,
  answers: Object.fromEntries(
    questionsOf(TEST_KINDS).map(({ id, answers }) => [id, answers.at(-1).id]),
  ),
});

test("each click answers at once, in the address, with no request and no new history", async ({
  page,
}) => {
  await visit(page, "/estimate");
  await expect(result(page)).toContainText("Choose a test");
  const entries = await page.evaluate(() => history.length);
  const requests = [];
  page.on(
    "request",
    (request) => request.url().includes("/estimate") && requests.push(request.url()),
  );

  await choose(page, "Web application");
  await expect(result(page)).toContainText("5 to 10 person-days");
  await expect(result(page)).toContainText("anything from 2.5 to 33 days");
  await answer(page, "61 to 120 pages");
  await answer(page, "3 to 5 roles");
  await answer(page, "First or full test");

  await expect(page.getByRole("main").getByRole("status")).toHaveText(
    "13 to 19 person-days, $15,600 to $22,800, 3 to 4 weeks",
  );
  await expect(result(page).getByRole("cell")).toHaveText([
    "9.0",
    "13.5",
    "2.5",
    "3.5",
    "1.5",
    "2.0",
  ]);
  await expect(page).toHaveURL(
    "/estimate?test=web&web-size=large&web-roles=several&web-history=first",
  );
  expect(await page.evaluate(() => history.length)).toBe(entries);
  expect(requests).toEqual([]);
  await expectAccessible(page);
});

test("a request for the quote carries the scope, and Back returns to the estimate", async ({
  page,
}) => {
  await visit(page, "/estimate");
  await choose(page, "Cloud");
  await answer(page, "One account");
  await expect(result(page)).toContainText("No public evidence backs the days for cloud work.");

  await page.getByRole("link", { name: "Request this quote" }).click();
  await expect(page).toHaveURL(/\/contact/);
  await expect(page.getByText("Cloud: One account; otherwise not sure")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("radio", { name: "One account" })).toBeChecked();
  await expect(page.getByRole("link", { name: "Request this quote" })).toHaveAttribute(
    "href",
    "/contact?service=Cloud+Security&scope=test%3Dcloud%26cloud-size%3Dsmall",
  );
});

test("a choice made before the scripts arrive still counts", async ({ page }) => {
  const release = await holdRequests(page, "**/_next/**/*.js");
  await page.goto("/estimate", { waitUntil: "commit" });
  await choose(page, "Web application");
  release();
  await expect(result(page)).toContainText("5 to 10 person-days");
});

test("on a phone the figures stay in sight while choosing", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, "/estimate");
  await choose(page, "Web application");
  await expect(page.getByText("5 to 10 person-days", { exact: true }).first()).toBeInViewport();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Details" }).click();
  await expect(page.getByRole("link", { name: "Request this quote" })).toBeInViewport();

  await choose(page, "API");
  await expect(result(page)).toContainText("8.5 to 16.5 person-days");
});

test("nonsense in a link is named, the rest is kept, and the next click clears it", async ({
  page,
}) => {
  await visit(page, "/estimate?test=web&web-size=<b>9</b>&utm_source=mail");
  const message = page.getByRole("main").getByRole("alert");
  await expect(message.getByRole("listitem")).toHaveText([/“web-size” cannot be “<b>9<\/b>”/]);
  await expect(result(page)).toContainText("5 to 10 person-days");
  await expectAccessible(page);
  await answer(page, "Up to 30 pages");
  await expect(message).toBeHidden();
});

test("the link can be copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "/estimate?test=api");
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("Link copied!")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test("even the largest estimate prints on one page", async ({ page }) => {
  await visit(page, `/estimate?${LARGEST}`);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Red team: 4 to 6 objectives")).toBeVisible();
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the form still gives the estimate, and keeps its answers", async ({ page }) => {
    await page.goto("/estimate");
    await choose(page, "Mobile app");
    await answer(page, "Android and iOS");
    await page.getByRole("button", { name: "Show the estimate" }).click();
    await expect(result(page)).toContainText("5.5 to 11 person-days");
    await expect(page.getByRole("radio", { name: "Android and iOS" })).toBeChecked();
    await expect(page.getByRole("main").getByRole("alert")).toBeHidden();
  });
});
