// The colour scheme, copy buttons, the language switch and the filters of an index.
// It runs before the page is drawn, so that a chosen scheme does not flash.
(() => {
  const root = document.documentElement;
  root.classList.add("scripted");

  // A browser may refuse storage. The scheme then lasts for one page.
  const attempt = (action) => {
    try {
      return action();
    } catch {
      return null;
    }
  };
  root.style.colorScheme = attempt(() => localStorage.getItem("mapdoc-scheme")) ?? "";

  function switchScheme() {
    const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const scheme = (root.style.colorScheme || preferred) === "dark" ? "light" : "dark";
    root.style.colorScheme = scheme;
    attempt(() => localStorage.setItem("mapdoc-scheme", scheme));
  }

  function addCopyButton(pre) {
    const button = document.createElement("button");
    Object.assign(button, { type: "button", className: "copy", textContent: root.dataset.copy });
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(pre.textContent);
        button.textContent = root.dataset.copied;
        setTimeout(() => (button.textContent = root.dataset.copy), 1500);
      } catch {
        // Plain http has no clipboard, so leave the code selected for the reader to copy.
        getSelection().selectAllChildren(pre);
      }
    });
    pre.before(button);
  }

  // `q` is matched against an item's text, and every other control against its data attribute.
  function startFilter(form) {
    const items = [...document.querySelectorAll(".filtered [data-item]")];
    const texts = items.map((item) => item.textContent.toLowerCase());
    const apply = () => {
      const chosen = [...new FormData(form)].filter(([, value]) => value);
      const words = form.elements.q.value.toLowerCase().split(/\s+/);
      const properties = chosen.filter(([name]) => name !== "q");
      let shown = 0;
      items.forEach((item, place) => {
        const fits =
          properties.every(([name, value]) => item.dataset[name] === value) &&
          words.every((word) => texts[place].includes(word));
        if (item.hidden === fits) item.hidden = !fits;
        shown += fits;
      });
      for (const group of document.querySelectorAll("[data-group]")) {
        group.hidden = !group.querySelector("[data-item]:not([hidden])");
      }
      form.querySelector("output").value = `${shown} / ${items.length}`;
      document.querySelector(".nothing").hidden = shown > 0;
      return String(new URLSearchParams(chosen));
    };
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
      keepPlaceInTranslations();
    });
  }

  function keepPlaceInTranslations() {
    for (const link of document.querySelectorAll(".translation")) {
      Object.assign(link, { search: location.search, hash: location.hash });
    }
  }

  addEventListener("hashchange", keepPlaceInTranslations);
  addEventListener("DOMContentLoaded", () => {
    document.querySelector(".scheme")?.addEventListener("click", switchScheme);
    document.querySelectorAll(".code pre, .highlight pre").forEach(addCopyButton);
    document.querySelectorAll("form.filter").forEach(startFilter);
    keepPlaceInTranslations();
  });
})();
