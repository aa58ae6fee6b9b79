import { LARGEST_FOLDED_SCREEN } from "@/lib/http/fold";
import { holdRequests } from "./support/hold";
import { templatePaths } from "./support/sitemap";
import { expect, PHONE, test, visit } from "./support/test";

const TALL_SCREEN = { width: 1440, height: 2000 };

const pageHeight = (page) => page.evaluate(() => document.documentElement.scrollHeight);
const topOf = (page, selector) =>
  page.locator(selector).evaluate((element) => element.getBoundingClientRect().top);

test("scripts are asked for after the first paint, and have run by the load event", async ({
  page,
}) => {
  await page.addInitScript(() =>
    addEventListener("load", () => (window.ranByLoad = "next" in window)),
  );
  await visit(page, "/aboutus");
  const { painted, asked, ranByLoad } = await page.evaluate(() => ({
    painted: performance.getEntriesByType("paint")[0]?.startTime,
    asked: performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".js"))
      .startTime,
    ranByLoad: window.ranByLoad,
  }));
  // After a second the scripts start whether or not the page has been painted.
  expect(asked).toBeGreaterThan(Math.min(painted ?? Infinity, 1000));
  expect(ranByLoad).toBe(true);
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("far sections miss the first frame, and are laid out before any script arrives", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      const footer = document.querySelector("footer");
      window.firstRule = footer && getComputedStyle(footer).contentVisibility;
    }),
  );
  const release = await holdRequests(page, "**/*.js");
  await page.goto("/services/red-teaming", { waitUntil: "domcontentloaded" });
  expect(await page.evaluate(() => window.firstRule)).toBe("auto");
  await expect(page.locator("footer")).toHaveCSS("content-visibility", "visible");
  const earlyHeight = await pageHeight(page);

  release();
  await page.waitForLoadState();
  expect(await pageHeight(page)).toBe(earlyHeight);
  await page.getByRole("link", { name: "Postern" }).first().click();
  await expect(page.locator("#contact")).toHaveCSS("content-visibility", "visible");
});

test("the blog's drawings wait for the first paint, but not for a scroll", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const html = await (await visit(page, "/blogs")).text();
  expect(html).toMatch(/<img [^>]*src="data:[^>]*loading="lazy"/);
  await expect(page.locator("article img").last()).not.toHaveJSProperty("naturalWidth", 0);
});

test("a fragment and a reload both land on the right spot", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, "/#testimonials");
  expect(Math.round(await topOf(page, "#testimonials"))).toBe(96);

  await visit(page, "/services/red-teaming");
  await page.evaluate(() => scrollTo(0, 4000));
  await page.reload();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(4000);
});

for (const viewport of [LARGEST_FOLDED_SCREEN, TALL_SCREEN]) {
  test(`nothing shifts while a page loads at ${viewport.width} px`, async ({ page, request }) => {
    test.setTimeout(300_000);
    await page.setViewportSize(viewport);
    await page.addInitScript(() => {
      window.shift = 0;
      new PerformanceObserver((list) => {
        for (const { value } of list.getEntries()) window.shift += value;
      }).observe({ type: "layout-shift", buffered: true });
    });
    for (const path of [...(await templatePaths(request)), "/search", "/newsletter/confirm"]) {
      // A busy machine now and then paints a page half parsed, or before its font has come.
      await expect(async () => {
        await visit(page, path);
        expect(await page.evaluate(() => window.shift), path).toBeLessThan(0.001);
      }).toPass({ intervals: [0], timeout: 30_000 });
    }
  });
}
