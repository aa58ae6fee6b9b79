import { pages } from "@/content/pages";
import { templatePaths } from "./support/sitemap";
import { expect, PHONE, test, visit } from "./support/test";

function budgetKb(path) {
  if (path === pages.home.path) return 155;
  if (path === pages.contact.path) return 185;
  return path.startsWith(pages.blog.path) ? 145 : 140;
}

test("each page keeps its script budget, prefetches included, and runs a script once", async ({
  browser,
  request,
  baseURL,
}) => {
  test.setTimeout(300_000);
  for (const path of await templatePaths(request)) {
    const page = await browser.newPage({ baseURL, viewport: PHONE });
    await visit(page, path);
    await page.waitForLoadState("networkidle");
    const bytes = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ name }) => new URL(name).pathname.endsWith(".js"))
        .reduce((sum, { transferSize }) => sum + transferSize, 0),
    );
    expect.soft(bytes / 1000, path).toBeGreaterThan(100);
    expect.soft(bytes / 1000, path).toBeLessThanOrEqual(budgetKb(path));
    const sources = await page.evaluate(() =>
      [...document.querySelectorAll("script[src]")].map(({ src }) => src),
    );
    expect.soft(sources, path).toEqual([...new Set(sources)]);
    await page.close();
  }
});
