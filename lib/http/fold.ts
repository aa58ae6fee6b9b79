// On a larger screen a section can begin and end in view, and what follows it would jump.
export const LARGEST_FOLDED_SCREEN = { width: 480, height: 960 };
const PHONES = `screen and (width <= ${LARGEST_FOLDED_SCREEN.width}px) and (height <= ${LARGEST_FOLDED_SCREEN.height}px)`;

/**
 * Part of the loader. On a phone, the first frames lay out only the sections near the screen.
 * `unfold` adds the others, one task each, while the scripts download; from the load event on, no
 * height is a guess. A page that opens at a fragment or a restored position needs all at once.
 * It also wakes lazy drawings, which cost no download, so that a whole-page screenshot has them.
 */
export const FOLD = `
const sections = ".section, footer";
if (!location.hash && performance.getEntriesByType("navigation")[0]?.type === "navigate") {
  const fold = new CSSStyleSheet({ media: "${PHONES}" });
  fold.replaceSync(sections + "{ content-visibility: auto; contain-intrinsic-block-size: 300vh }");
  document.adoptedStyleSheets = [fold];
  addEventListener("load", () => (document.adoptedStyleSheets = []));
}
async function unfold() {
  for (const part of document.querySelectorAll(sections + ", img[src^='data:']")) {
    await new Promise((resume) => setTimeout(resume));
    if (part.matches("img")) part.loading = "eager";
    else part.style.contentVisibility = "visible";
    part.getBoundingClientRect();
  }
}`;
