// `mapdoc serve` adds this to each page that it sends. It is not part of a built site.
(() => {
  const { state } = document.currentScript.dataset;
  if (state.endsWith("faulty")) {
    const notice = document.body.appendChild(document.createElement("div"));
    Object.assign(notice, { role: "alert", textContent: "The last build had problems. See the terminal." });
    notice.style = "position:sticky;bottom:0;padding:.6rem;background:#b01f2e;color:#fff;text-align:center";
  }
  setInterval(async () => {
    const answer = await fetch("/_mapdoc/state").catch(() => null);
    if (answer?.ok && (await answer.text()) !== state) location.reload();
  }, 400);
})();
