// The colour scheme, copy buttons, links to headings and the language switch.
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

  // The text to copy. Of a console session that is the commands, without prompts (`.gp`) or output (`.go`).
  function codeOf(pre) {
    if (!pre.querySelector(".gp")) return pre.textContent;
    const copy = pre.cloneNode(true);
    copy.querySelectorAll(".gp, .go").forEach((part) => part.remove());
    return `${copy.textContent.replace(/\n{2,}/g, "\n").trim()}\n`;
  }

  function addCopyButton(pre) {
    const kind = pre.parentElement.dataset.copy;
    if (kind === "none") return;
    // A shim appears once on the page. Add a hidden copy to each block that needs it, so that Copy includes
    // it.
    const names = pre.parentElement.querySelector(".needs")?.dataset.shims.split(" ") ?? [];
    const shims = names.map((name) => `${document.querySelector(`#shim-${name} code`).textContent}\n\n`);
    if (shims.length) pre.prepend(Object.assign(document.createElement("span"), { hidden: true, textContent: shims.join("") }));
    const label = { script: root.dataset.copyScript, call: root.dataset.copyCall }[kind] ?? root.dataset.copy;
    const button = document.createElement("button");
    Object.assign(button, { type: "button", className: "copy", textContent: label });
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(codeOf(pre));
        button.textContent = root.dataset.copied;
        setTimeout(() => (button.textContent = label), 1500);
      } catch {
        // Plain http has no clipboard, so leave the code selected for the reader to copy.
        pre.querySelectorAll("[hidden]").forEach((part) => (part.hidden = false));
        pre.querySelectorAll(".gp, .go").forEach((part) => (part.style.userSelect = "none"));
        getSelection().selectAllChildren(pre);
      }
    });
    pre.before(button);
  }

  function addHeadingLink(heading) {
    const link = Object.assign(document.createElement("a"), { className: "heading-link" });
    link.href = `#${heading.id || heading.parentElement.id}`;
    link.ariaLabel = root.dataset.headingLink;
    heading.append(link);
  }

  // Moves the pitfalls that do not fit on the first screen into the folded list. The first always shows.
  function foldPitfalls(box) {
    const [shown, folded] = box.querySelectorAll("ul");
    while (shown.children.length > 1 && box.getBoundingClientRect().bottom + scrollY > innerHeight) {
      folded.prepend(shown.lastElementChild);
      const summary = box.querySelector("summary[data-label]");
      summary.textContent = summary.dataset.label.replace("{count}", folded.children.length);
      summary.parentElement.hidden = false;
    }
  }

  // The elements that a page has in every language, by which the scroll position is carried over.
  const landmarks = () => [
    ...document.querySelectorAll("main :is(h2, h3, tr, .example, .caveat, .difference, .highlight, li[id])"),
  ];

  // The scroll position as a URL hash: the number of a landmark, and its distance from the top of the window.
  function placeOnPage() {
    const boxes = landmarks().map((landmark) => landmark.getBoundingClientRect());
    const place = boxes.findLastIndex((box) => box.height && box.top < innerHeight / 3);
    return scrollY && place >= 0 ? `#_at=${place},${Math.round(boxes[place].top)}` : "";
  }

  function returnToPlace() {
    const [, place, top] = location.hash.match(/^#_at=(\d+),(-?\d+)$/) ?? [];
    if (!place) return;
    history.replaceState(null, "", location.pathname + location.search);
    scrollBy(0, (landmarks()[place]?.getBoundingClientRect().top ?? top) - top);
  }

  // Makes a link to another language keep the filter and the scroll position.
  function keepPlace(link) {
    const aim = () => Object.assign(link, { search: location.search, hash: placeOnPage() });
    link.addEventListener("pointerdown", aim);
    link.addEventListener("click", aim);
  }

  // On the coverage page, moves the advice for names without a record next to the name that the URL points
  // at.
  function adviseOnTarget() {
    const name = document.querySelector(".unmapped-names :target");
    name?.append((name.closest(".left-out") ?? document).querySelector(".advice"));
  }

  addEventListener("hashchange", adviseOnTarget);
  addEventListener("load", adviseOnTarget);
  addEventListener("DOMContentLoaded", () => {
    document.querySelector(".scheme")?.addEventListener("click", switchScheme);
    document.querySelectorAll(".code > pre, .highlight pre").forEach(addCopyButton);
    document.querySelectorAll("main :is(h2, h3)[id], .in-manual section > :is(h2, h3)").forEach(addHeadingLink);
    document.querySelectorAll(".translation").forEach(keepPlace);
    document.querySelectorAll(".pitfalls").forEach(foldPitfalls);
    returnToPlace();
  });
})();
