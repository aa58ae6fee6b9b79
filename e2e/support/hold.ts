/** Holds back what `intercept` routes to its handler, until the returned function is called. */
export async function holdBack(intercept) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await intercept((route) => released.then(() => route.fallback()));
  return release;
}

export const holdRequests = (page, url) => holdBack((handle) => page.route(url, handle));
