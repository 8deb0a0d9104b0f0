// Lets long names wrap after a dot or an underscore, and not inside a word. A `<wbr>` adds no
// character, so what is copied, filtered or found on the page stays the same.
(() => {
  // Anything shorter fits the narrowest column.
  const LONG_RUN = /[!-~]{13,}/g;
  // Not in `0.5`, `__init__` or `add_(x)`.
  const JOINT = /\.(?=[a-z_])|[a-z\d]_(?=[a-z\d])|[([{,=/](?=[\w'"([{])/gi;
  const LONG_WORD = /[A-Za-z\d]{13,}/g;
  const CAPITAL_FOLLOWS = /[a-z\d](?=[A-Z])|[A-Z](?=[A-Z][a-z])/g;

  // Where `pattern` ends within a match, as offsets in the whole text.
  const cutsIn = (match, pattern) =>
    [...match[0].matchAll(pattern)].map((found) => match.index + found.index + found[0].length);

  const sheet = document.querySelector(".sheet");
  // An index may have thousands of items. All but the first wait until they are nearly in sight.
  const waiting = new Set([...sheet.querySelectorAll("[data-item]")].slice(100));

  function textNodes(node) {
    if (node instanceof Text) return [node];
    if (waiting.has(node) || node.matches?.("select, textarea, script, style, math, svg")) return [];
    return [...node.childNodes].flatMap(textNodes);
  }

  function allowBreaks(node, cuts) {
    if (!cuts.length) return;
    // A flex or grid parent would otherwise make each piece an item.
    const whole = document.createElement("wrapped-text");
    for (const [place, start] of [0, ...cuts].entries()) {
      // Chromium would give screen readers a space for it.
      if (place) whole.append(Object.assign(document.createElement("wbr"), { ariaHidden: true }));
      whole.append(node.data.slice(start, cuts[place]));
    }
    node.replaceWith(whole);
  }

  // Highlighting splits a name among nodes, so the joints are found in the text as a whole.
  function breakAtJoints(root) {
    const nodes = textNodes(root);
    const runs = [...nodes.map((node) => node.data).join("").matchAll(LONG_RUN)];
    const joints = runs.flatMap((run) => cutsIn(run, JOINT));
    let start = 0;
    let next = 0;
    for (const node of nodes) {
      const cuts = [];
      while (joints[next] <= start + node.length) cuts.push(joints[next++] - start);
      start += node.length;
      allowBreaks(node, cuts);
    }
  }

  function isBroken(node, word) {
    const range = new Range();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }

  // The last resort, for a `CamelCase` part that is wider than a whole line.
  function breakAtCapitals(root) {
    const brokenWords = (node) => [...node.data.matchAll(LONG_WORD)].filter((word) => isBroken(node, word));
    // All is measured before anything changes, so that the page is laid out once.
    const measured = textNodes(root).map((node) => [node, brokenWords(node)]);
    for (const [node, words] of measured) allowBreaks(node, words.flatMap((word) => cutsIn(word, CAPITAL_FOLLOWS)));
  }

  function wrapNames(root) {
    breakAtJoints(root);
    breakAtCapitals(root);
  }

  function wrapNearItems(entries, observer) {
    const items = entries.filter((entry) => entry.isIntersecting).map((entry) => entry.target);
    for (const item of items) {
      waiting.delete(item);
      observer.unobserve(item);
      breakAtJoints(item);
    }
    items.forEach(breakAtCapitals);
  }

  wrapNames(sheet);
  const nearness = new IntersectionObserver(wrapNearItems, { rootMargin: "100% 0px" });
  for (const item of waiting) nearness.observe(item);
  addEventListener("resize", () => breakAtCapitals(sheet));
  sheet.addEventListener("toggle", (event) => breakAtCapitals(event.target), true);
  for (const hits of document.querySelectorAll(".search [role=listbox]")) {
    new MutationObserver(() => wrapNames(hits)).observe(hits, { childList: true });
  }
})();
