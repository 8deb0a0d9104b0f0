// The filter of an index. `q` is matched against an item's text, and any other control against its
// data attribute. The choice is kept in the address.
(() => {
  const form = document.querySelector("form.filter");
  if (!form) return;
  const imports = new Map(Object.entries(JSON.parse(form.dataset.imports)));
  const items = [...document.querySelectorAll(".filtered [data-item]")];
  const texts = items.map((item) => {
    const about = item.closest(".lookalike")?.querySelector("[data-about]");
    return `${item.textContent} ${about?.textContent ?? ""}`.toLowerCase();
  });

  // A name may be typed as it stands in code: `F.relu(x)`, `x.view(`.
  function spellings(word) {
    const [head, ...rest] = word.split(".");
    if (!head || !rest.length) return [word];
    if (imports.has(head)) return [word, [imports.get(head), ...rest].join(".")];
    const isKnown = texts.some((text) => text.includes(word.toLowerCase()));
    return isKnown || head === "paddle" ? [word] : [`.${rest.at(-1)}`];
  }

  function wordsOf(query) {
    const code = query.normalize("NFKC").replace(/^[^(=]*=(?!=)(?=.*\()/, "").replace(/\(.*/, "");
    return code.split(/\s+/).map((word) => spellings(word).map((one) => one.toLowerCase()));
  }

  function showCounts(shown) {
    for (const group of document.querySelectorAll("[data-group]")) {
      const count = group.querySelectorAll("[data-item]:not([hidden])").length;
      group.hidden = !count;
      if (!group.dataset.group) continue;
      for (const summary of document.querySelectorAll(`[data-summary="${group.dataset.group}"]`)) {
        summary.hidden = !count;
        summary.querySelector(".count").textContent = count;
      }
    }
    form.querySelector("output").value = `${shown} / ${items.length}`;
    const nothing = document.querySelector(".nothing");
    nothing.hidden = shown > 0;
    nothing.querySelector("a").search = new URLSearchParams({ q: form.elements.q.value });
  }

  function apply() {
    const chosen = [...new FormData(form)].filter(([, value]) => value);
    const properties = chosen.filter(([name]) => name !== "q");
    const words = wordsOf(form.elements.q.value);
    let shown = 0;
    items.forEach((item, place) => {
      const fits =
        properties.every(([name, value]) => item.dataset[name] === value) &&
        words.every((word) => word.some((spelling) => texts[place].includes(spelling)));
      if (item.hidden === fits) item.hidden = !fits;
      shown += fits;
    });
    showCounts(shown);
    return String(new URLSearchParams(chosen));
  }

  for (const [name, value] of new URLSearchParams(location.search)) {
    const control = form.querySelector(`[name="${CSS.escape(name)}"]`);
    if (control?.type === "checkbox") control.checked = true;
    else if (control) control.value = value;
  }
  apply();
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    const url = new URL(location);
    url.search = apply();
    history.replaceState(null, "", url);
  });
})();
