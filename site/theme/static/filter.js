// The filter of an index. `q` is matched against an item's text, and any other control against its
// data attribute. The filter is kept in the URL.
(() => {
  const form = document.querySelector("form.filter");
  if (!form) return;
  const imports = new Map(Object.entries(JSON.parse(form.dataset.imports)));
  const items = [...document.querySelectorAll(".filtered [data-item]")];
  const texts = items.map((item) => {
    const about = item.closest(".lookalike")?.querySelector("[data-about]");
    return `${item.textContent} ${about?.textContent ?? ""}`.toLowerCase();
  });

  // A family is a namespace with those below it, written `torch.nn.*`.
  const isWithin = (name, family) => `${name}.`.startsWith(family.slice(0, -1));
  const hasValue = (own, wanted) => (wanted.endsWith(".*") ? isWithin(own, wanted) : own === wanted);

  function hasWord(place, word) {
    if (!word.endsWith(".*")) return texts[place].includes(word);
    const { namespace } = items[place].dataset;
    // An item's text also names other APIs, such as the one that an alias leads to.
    if (namespace && !word.startsWith("paddle.")) return isWithin(namespace.toLowerCase(), word);
    return texts[place].includes(word.slice(0, -1));
  }

  // Adds an option for each family that has several namespaces in the list, before its first member.
  function offerFamilies(select) {
    const options = [...select.options];
    const parts = options.map((option) => option.value.split("."));
    const families = parts.flatMap((names) => names.map((_, last) => [...names.slice(0, last + 1), "*"].join(".")));
    for (const family of new Set(families)) {
      const members = options.filter((option) => isWithin(option.value, family));
      if (members.length > 1) members[0].before(new Option(family, family));
    }
  }

  // Adds a drop-down list for a property that the URL filters by. The page has none if all its items share
  // one value.
  function addList(name) {
    if (!items.some((item) => Object.hasOwn(item.dataset, name))) return null;
    const select = Object.assign(document.createElement("select"), { name, ariaLabel: form.ariaLabel });
    select.add(new Option(form.ariaLabel, ""));
    form.querySelector("output").before(select);
    return select;
  }

  // Sets a control from the URL. A value that a list lacks is added, or else the filter would be ignored.
  function choose(name, value) {
    const control = form.querySelector(`[name="${CSS.escape(name)}"]`) ?? addList(name);
    if (control?.options && ![...control.options].some((option) => option.value === value)) {
      control.add(new Option(value, value), 1);
    }
    if (control?.type === "checkbox") control.checked = true;
    else if (control) control.value = value;
  }

  // The texts that a typed word may match. A name may be typed as in code: `F.relu` or `x.view`.
  function spellings(word) {
    const [head, ...rest] = word.split(".");
    if (!head || !rest.length) return [word];
    if (imports.has(head)) return [word, [imports.get(head), ...rest].join(".")];
    const isKnown = texts.some((text) => text.includes(word.toLowerCase()));
    return isKnown || head === "paddle" || word.endsWith(".*") ? [word] : [`.${rest.at(-1)}`];
  }

  // The spellings of each word of a query, without any assignment before a call or arguments after it.
  function wordsOf(query) {
    const code = query.normalize("NFKC").replace(/^[^(=]*=(?!=)(?=.*\()/, "").replace(/\(.*/, "");
    return code.split(/\s+/).map((word) => spellings(word).map((one) => one.toLowerCase()));
  }

  // Updates the counts, hides empty groups, and shows the message for an empty list.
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
    const [q, namespace] = [form.elements.q.value, form.elements.namespace?.value];
    const link = nothing.querySelector("a");
    // On the list of all APIs, the same namespace would be as empty again.
    const keepsNamespace = namespace && !q && link.pathname !== location.pathname;
    link.search = new URLSearchParams(keepsNamespace ? { namespace } : { q });
  }

  // Hides the items that do not match, and returns the filter as a query string.
  function apply() {
    const chosen = [...new FormData(form)].filter(([, value]) => value);
    const properties = chosen.filter(([name]) => name !== "q");
    const words = wordsOf(form.elements.q.value);
    let shown = 0;
    items.forEach((item, place) => {
      const fits =
        properties.every(([name, value]) => hasValue(item.dataset[name], value)) &&
        words.every((word) => word.some((spelling) => hasWord(place, spelling)));
      if (item.hidden === fits) item.hidden = !fits;
      shown += fits;
    });
    showCounts(shown);
    return String(new URLSearchParams(chosen));
  }

  if (form.elements.namespace) offerFamilies(form.elements.namespace);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (value) choose(name, value);
  }
  apply();
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    const url = new URL(location);
    url.search = apply();
    history.replaceState(null, "", url);
  });
})();
