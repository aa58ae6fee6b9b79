import { site } from "../content/site";
import { estimateHref } from "../lib/estimate/link";
import { quoteHref } from "../lib/quote/link";
import { expectAccessible } from "./support/accessibility";
import { holdBack } from "./support/hold";
import { expect, PHONE, test, visit } from "./support/test";
import {
  button,
  currentStep,
  field,
  fillFirstSteps,
  interceptScript,
  receipt,
  recordPosts,
  solveCaptcha,
  trouble,
} from "./support/wizard";

const WIZARD_CODE = "Please specify your job role";
const SCOPE = estimateHref(["web"]).split("?")[1];

/** Holds the wizard's code back until the returned function is called. */
const holdWizard = (page) => holdBack((handle) => interceptScript(page, WIZARD_CODE, handle));

const formSize = (page) =>
  page.locator("#contact form").evaluate((form) => [form.offsetWidth, form.offsetHeight]);

for (const path of ["/contact", "/#contact"]) {
  test(`${path} keeps its layout and what was typed before the code arrives`, async ({ page }) => {
    const release = await holdWizard(page);
    await page.setViewportSize(PHONE);
    await page.goto(path, { waitUntil: "commit" });
    await field(page, "First name").fill("Priya");
    await field(page, "Last name").fill("Ro");
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowLeft");
    await page.evaluate(() => document.fonts.ready);
    const size = await formSize(page);

    const isLive = page.waitForResponse("**/api/captcha");
    release();
    await isLive;
    expect(await formSize(page)).toEqual(size);
    expect(page.url()).not.toContain("Priya");
    await page.keyboard.type("#a");
    await expect(field(page, "Last name")).toHaveValue("Rao");
    await page.reload();
    await expect(field(page, "First name")).toHaveValue("Priya");
  });
}

test("the home page loads the wizard only as it nears the screen", async ({ page }) => {
  let loads = 0;
  await interceptScript(page, WIZARD_CODE, (route) => (loads++, route.fallback()));
  await visit(page, "/");
  await page.waitForLoadState("networkidle");
  expect(loads).toBe(0);

  const isLive = page.waitForResponse("**/api/captcha");
  await page.locator("#contact").scrollIntoViewIfNeeded();
  await isLive;
  await fillFirstSteps(page);
  expect(loads).toBe(1);
});

test("if the wizard's code fails, the contact page carries on", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await interceptScript(page, WIZARD_CODE, (route) => route.abort());
  await visit(page, "/#contact");
  await field(page, "First name").fill("Priya");
  await expect(trouble(page)).toContainText(site.contact.email);
  await page.unrouteAll({ behavior: "wait" });
  await page.getByRole("link", { name: "Carry on at the contact page" }).click();
  await expect(page).toHaveURL("/contact");
  await expect(field(page, "First name")).toHaveValue("Priya");
});

test("the page shows the claims and 20 particles, and no banner", async ({ page }) => {
  await visit(page, "/contact");
  const { response, confidentiality, encryption } = site.claims;
  await expect(page.locator("#contact")).toContainText(response + confidentiality + encryption);
  await expect(page.locator("[data-particles] i")).toHaveCount(20);
  await expect(page.getByRole("region", { name: "Cookie consent" })).toHaveCount(0);
});

test("a link's service and estimate are sent with the quote @local", async ({ page }) => {
  const posts = recordPosts(page);
  await visit(page, quoteHref(["Application Security"], SCOPE));
  await expect(page.getByText("For Application Security")).toBeVisible();
  await expect(page.getByText(/^Estimate: /)).toBeVisible();
  await fillFirstSteps(page);
  await expect(page.getByRole("group", { name: "Quote Summary" })).toContainText("Estimate: ");
  await solveCaptcha(page);
  await expectAccessible(page);
  await button(page, "Submit").click();
  await expect(receipt(page)).toBeVisible();
  expect(posts[0].body.serviceNeeded).toBe("Red Teaming, Application Security");
  expect(posts[0].body.scope).toBe(SCOPE);
  await expect(page.getByText("Estimate attached")).toBeHidden();
});

test("an estimate that was removed stays removed, and nonsense is not attached", async ({
  page,
}) => {
  await visit(page, quoteHref(["Cloud Security"], SCOPE));
  await button(page, "Remove the estimate").click();
  await page.reload();
  await expect(page.getByText("For Cloud Security")).toBeVisible();
  await expect(page.getByText("Estimate attached")).toBeHidden();

  await visit(page, quoteHref(["Red Teaming"], "nonsense"));
  await expect(page.getByText("For Red Teaming, Cloud Security")).toBeVisible();
  await expect(page.getByText("Estimate attached")).toBeHidden();
  await expect(currentStep(page)).toContainText("Personal");
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("mail and phone stand in place of the form", async ({ page }) => {
    await page.goto("/contact");
    await expect(field(page, "First name")).toBeHidden();
    await expect(page.locator("#contact").getByRole("link")).toHaveText([
      site.contact.email,
      ...site.contact.phones,
    ]);
  });
});
