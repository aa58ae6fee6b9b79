import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import lighthouse, { type Result } from "lighthouse";
import { services } from "@/content/services";
import { freePort, startSite } from "@/e2e/support/site";
import { chromiumPath } from "../chromium";
import { median } from "./median";

const RUNS = 3;
const MAX_FAILED_RUNS = 3;
// Chromium spends about a second of processor time on its first window, which is not the page's.
const BROWSER_START_MS = 2500;
// Whatever blocking time this page gets comes from the machine.
const CONTROL_PAGE = '<!doctype html><meta name="viewport" content="width=device-width"><h1>Hello';

const score = (category: string) => (run: Result) => (run.categories[category]?.score ?? NaN) * 100;
const audit = (name: string) => (run: Result) => run.audits[name]?.numericValue ?? NaN;

function scriptKilobytes({ audits }: Result): number {
  const details = audits["resource-summary"]?.details;
  const rows = details?.type === "table" ? details.items : [];
  return Number(rows.find((row) => row.resourceType === "script")?.transferSize) / 1000;
}

const COLUMNS = {
  performance: score("performance"),
  accessibility: score("accessibility"),
  "best practices": score("best-practices"),
  SEO: score("seo"),
  "LCP ms": audit("largest-contentful-paint"),
  "blocking ms": audit("total-blocking-time"),
  shift: audit("cumulative-layout-shift"),
  "scripts kB": scriptKilobytes,
  "CPU index": (run: Result) => run.environment.benchmarkIndex,
};

async function runInNewBrowser(url: string): Promise<Result> {
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: chromiumPath(),
    args: [`--remote-debugging-port=${port}`],
  });
  try {
    await browser.newPage();
    await sleep(BROWSER_START_MS);
    const result = await lighthouse(url, { port });
    if (!result) throw new Error(`Lighthouse gave no result for ${url}`);
    return result.lhr;
  } finally {
    await browser.close();
  }
}

async function measure(url: string): Promise<Result> {
  // The first request compresses the page, once for all visitors.
  await fetch(url, { headers: { "Accept-Encoding": "br" } });
  for (let attempt = 1; ; attempt++) {
    const run = await runInNewBrowser(url);
    if (!run.runtimeError) return run;
    if (attempt === MAX_FAILED_RUNS)
      throw new Error(`Lighthouse cannot measure ${url}: ${run.runtimeError.message}`);
    console.warn(`Repeating ${url}: ${run.runtimeError.code}`);
  }
}

function summarise(runs: Result[]) {
  const medians = Object.entries(COLUMNS).map(([name, read]) => {
    return [name, Number(median(runs.map(read)).toFixed(name === "shift" ? 3 : 0))];
  });
  const eachRun = runs.map(COLUMNS["blocking ms"]).map(Math.round).join(" ");
  return { ...Object.fromEntries(medians), "blocking, each run": eachRun };
}

const site = await startSite();
const controlPort = await freePort();
const control = createServer((_, response) =>
  response.setHeader("Content-Type", "text/html").end(CONTROL_PAGE),
).listen(controlPort, "localhost");
try {
  const article = (await (await fetch(`${site.url}/feed.xml`)).text()).match(/\/blogs\/[^<]+/)?.[0];
  const pages = [
    ...["/", services[0]?.path, "/blogs", article, "/contact"].flatMap((path) =>
      path ? { name: path, url: site.url + path } : [],
    ),
    { name: "control: one word", url: `http://localhost:${controlPort}/` },
  ].map((page) => ({ ...page, runs: [] as Result[] }));
  // In turns, so that a busy spell of the machine falls on all pages alike.
  for (let round = 0; round < RUNS; round++) {
    for (const { url, runs } of pages) runs.push(await measure(url));
  }
  console.log(`Lighthouse, mobile, median of ${RUNS}`);
  console.table(Object.fromEntries(pages.map(({ name, runs }) => [name, summarise(runs)])));
} finally {
  control.close();
  await site.stop();
}
