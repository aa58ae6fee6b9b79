import { FOLD } from "./fold";

const NEXT_SCRIPT = /<script src="(\/_next\/static\/[^"]+)" async=""><\/script>/g;
const SCRIPT_PRELOAD = /<link rel="preload" as="script"[^>]+>/g;

// A frame that is left open holds back the page's load event, which must still mean "scripts have
// run" to whoever waits for it. The timer is for a hidden tab, which is never painted.
// React knows a script by its `async` attribute, and would run a second copy of one without it.
export const LOADER = `{
const hold = document.head.appendChild(document.createElement("iframe"));
hold.contentDocument?.open();
const run = () => {
  if (document.readyState === "loading") return addEventListener("DOMContentLoaded", run);
  if (!hold.isConnected) return;
  for (const held of document.querySelectorAll("script[data-src^='/_next/static/']")) {
    held.replaceWith(Object.assign(document.createElement("script"), { src: held.dataset.src, async: true }));
  }
  hold.remove();
  unfold();
};
setTimeout(run, 1000);
new PerformanceObserver(run).observe({ type: "paint", buffered: true });${FOLD}
}`;

/**
 * Makes Next's scripts wait for the first paint. The page is readable without them, and they would
 * otherwise take the connection and the processor from its styles, fonts and layout.
 */
export function paintFirst(html: string): string {
  const held = html.replace(NEXT_SCRIPT, '<script data-src="$1"></script>');
  if (held === html) return html;
  // Ahead of the stylesheet, so that the loader runs while the browser is waiting anyway.
  return held
    .replace(SCRIPT_PRELOAD, "")
    .replace(/(?=<link |<script )/, `<script>${LOADER}</script>`);
}
