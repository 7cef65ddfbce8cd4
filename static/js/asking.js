// A request that always ends. If nothing comes in time, its status is 0.

export async function ask(address, options, patienceMs) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patienceMs);
  try {
    const answer = await fetch(address, { ...options, cache: "no-store", signal: giveUp.signal });
    const { status, headers, redirected } = answer;
    return { status, headers, redirected, html: await answer.text() };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

// Logging in from another tab changes the token, and the cookie always has the new one.
export const csrfToken = () => document.cookie.match(/swing_csrf=(\w+)/)?.[1] ?? "";
