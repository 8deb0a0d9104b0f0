// `mapdoc serve` adds this to each page that it sends. It is not part of a built site.
(async () => {
  const { version } = document.currentScript.dataset;
  const panel = Object.assign(document.createElement("pre"), { role: "alert", lang: "en", tabIndex: 0 });
  panel.style = `position:sticky;bottom:0;z-index:99;max-height:40vh;overflow:auto;margin:0;padding:.7rem 1rem;
    border-radius:0;background:#8f1824;color:#fff;font:13px/1.5 monospace;white-space:pre-wrap;overflow-wrap:anywhere`;
  const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

  // The server answers when there is news. A browser has few connections, so hidden tabs hold none.
  let state = "";
  for (;;) {
    while (document.hidden) await pause(100);
    const request = new AbortController();
    document.addEventListener("visibilitychange", () => request.abort(), { signal: request.signal });
    try {
      const query = new URLSearchParams({ page: location.pathname, state });
      const news = await (await fetch(`/_mapdoc/changes?${query}`, { signal: request.signal })).json();
      if (news.version !== version) return location.reload();
      state = news.state;
      panel.textContent = news.problems.join("\n");
      if (news.problems.length) document.body.append(panel);
      else panel.remove();
    } catch {
      if (!request.signal.aborted) await pause(1000);
    }
    request.abort();
  }
})();
