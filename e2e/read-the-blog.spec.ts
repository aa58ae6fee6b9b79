import { expectAccessible } from "./support/accessibility";
import { holdRequests } from "./support/hold";
import { expect, PHONE, test, visit } from "./support/test";

const cardLinks = (page) => page.getByRole("link", { name: "Read Full Article" });
const categories = (page) => page.getByRole("navigation", { name: "Categories" }).getByRole("link");
const pagination = (page) => page.getByRole("navigation", { name: "Pagination" });

async function openFirstArticle(page) {
  await visit(page, "/blogs");
  await visit(page, await cardLinks(page).first().getAttribute("href"));
}

test("a reader turns the pages, twelve posts at a time, and lands at the top", async ({ page }) => {
  await visit(page, "/blogs");
  await expect(cardLinks(page)).toHaveCount(12);
  await expect(pagination(page).getByRole("button", { name: "Previous" })).toBeDisabled();
  await expect(page.getByRole("main").getByPlaceholder("Your email address")).toBeVisible();

  await pagination(page).getByRole("link", { name: "Next" }).click();
  await expect(page).toHaveURL("/blogs/page/2");
  await expect(pagination(page).locator("[aria-current=page]")).toHaveText("2");
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("a reader filters by category and opens an article", async ({ page }) => {
    await page.goto("/blogs");
    await expect(categories(page).first()).toHaveText("All");
    const category = await categories(page).nth(1).textContent();
    await categories(page).nth(1).click();

    await expect(page.locator("h1")).toHaveText(category);
    await expect(categories(page).nth(1)).toHaveAttribute("aria-current");
    await expect(page.getByRole("article").filter({ hasNotText: category })).toHaveCount(0);

    const title = await page.getByRole("article").locator("h2").first().textContent();
    await cardLinks(page).first().click();
    await expect(page.locator("h1")).toHaveText(title);
    await expect(page.locator(".prose")).toBeVisible();
  });

  test("an unknown article says so", async ({ page, expectedErrors }) => {
    expectedErrors.push(/status of 404/);
    expect((await page.goto("/blogs/no-such-article")).status()).toBe(404);
    await expect(page.locator("h1")).toHaveText("Blog not found or access restricted.");
  });
});

for (const [text, link] of [
  ["Loading articles...", (page) => categories(page).nth(1)],
  ["Loading secure content...", (page) => cardLinks(page).first()],
]) {
  test(`a slow connection shows '${text}'`, async ({ page }) => {
    await visit(page, "/blogs");
    const release = await holdRequests(page, /_rsc=/);
    await link(page).click();
    await expect(page.getByRole("status").getByText(text)).toBeVisible();
    release();
    await expect(page).not.toHaveURL("/blogs");
    await expect(page.getByText(text)).toBeHidden();
  });
}

test("an article has its facts, its ways on and its structured data", async ({ page }) => {
  await openFirstArticle(page);
  const header = page.locator("article header");
  await expect(header.locator("time")).toHaveText(/^[A-Z][a-z]+ \d{1,2}, \d{4}$/);
  await expect(header).toContainText(/\d+ min read/);
  await expect(page.getByRole("heading", { name: "In Brief" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Back to Blog" })).toHaveCount(2);
  await expect(cardLinks(page)).toHaveCount(3);
  await expect(page.getByRole("main").getByRole("link", { name: "Get a Quote" })).toBeVisible();

  const blocks = await page.locator('script[type="application/ld+json"]').allTextContents();
  expect(blocks.map((block) => JSON.parse(block))).toContainEqual(
    expect.objectContaining({
      "@type": "BlogPosting",
      headline: await page.locator("h1").textContent(),
      datePublished: await header.locator("time").getAttribute("datetime"),
    }),
  );

  expect((await header.locator("img").boundingBox()).height).toBe(500);
  await page.setViewportSize(PHONE);
  expect((await header.locator("img").boundingBox()).height).toBe(400);
});

test("a reader shares an article in a popup, and copies its link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install();
  await openFirstArticle(page);
  await page.evaluate(() => {
    window.opened = [];
    window.open = (address, _target, features) => window.opened.push([address, features]);
  });
  for (const name of ["Facebook", "Twitter", "LinkedIn"]) {
    await page.getByRole("link", { name: `Share on ${name}` }).click();
  }
  const url = encodeURIComponent(page.url());
  const title = encodeURIComponent(await page.locator("h1").textContent());
  const popup = expect.stringContaining("width=600,height=400");
  expect(await page.evaluate(() => window.opened)).toEqual([
    [`https://www.facebook.com/sharer.php?u=${url}`, popup],
    [`https://twitter.com/intent/tweet?url=${url}&text=${title}`, popup],
    [`https://www.linkedin.com/sharing/share-offsite/?url=${url}`, popup],
  ]);

  await page.clock.pauseAt(Date.now() + 600_000);
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("Link copied!")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  await page.clock.runFor(1999);
  await expect(page.getByText("Link copied!")).toBeVisible();
  await page.clock.runFor(1);
  await expect(page.getByText("Link copied!")).toBeHidden();
});

test("an unknown article, category or page is a 404", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 404/, /Page not found/);
  for (const address of ["/blogs/page/999", "/blogs/category/no-such-category"]) {
    expect((await page.goto(address)).status()).toBe(404);
    await expect(page.locator("h1")).toHaveText("No blogs found in this category.");
  }
  expect((await page.goto("/blogs/no-such-article")).status()).toBe(404);
  await expect(page.locator("h1")).toHaveText("Blog not found or access restricted.");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Return to Blog" }).click();
  await expect(cardLinks(page)).toHaveCount(12);
});

test("a feed reader gets the newest article", async ({ page, request }) => {
  await openFirstArticle(page);
  const feed = await request.get("/feed.xml");
  expect(feed.headers()["content-type"]).toContain("application/rss+xml");
  expect(await feed.text()).toContain(`${new URL(page.url()).pathname}</link>`);
});
