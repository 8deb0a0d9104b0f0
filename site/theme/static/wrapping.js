// Lets long names wrap after a dot or an underscore, and not inside a word. A `<wbr>` adds no
// character, so what is copied, filtered or found on the page stays the same.
(() => {
  // A shorter run of characters fits even the narrowest column.
  const LONG_RUN = /[!-~]{13,}/g;
  // Where a name may break: after a dot, an underscore or punctuation, but not in `0.5`, `__init__` or
  // `add_(x)`.
  const JOINT = /\.(?=[a-z_])|[a-z\d]_(?=[a-z\d])|[([{,=/](?=[\w'"([{])/gi;
  const LONG_WORD = /[A-Za-z\d]{13,}/g;
  const CAPITAL_FOLLOWS = /[a-z\d](?=[A-Z])|[A-Z](?=[A-Z][a-z])/g;

  // Where `pattern` ends within a match, as offsets in the whole text.
  const cutsIn = (match, pattern) =>
    [...match[0].matchAll(pattern)].map((found) => match.index + found.index + found[0].length);

  const sheet = document.querySelector(".sheet");
  // An index may have thousands of items. Those after the first 100 are handled when they are nearly in view.
  const waiting = new Set([...sheet.querySelectorAll("[data-item]")].slice(100));

  function textNodes(node) {
    if (node instanceof Text) return [node];
    if (waiting.has(node) || node.matches?.("select, textarea, script, style, math, svg")) return [];
    return [...node.childNodes].flatMap(textNodes);
  }

  // Puts a `<wbr>` at each of the offsets in a text node.
  function allowBreaks(node, cuts) {
    if (!cuts.length) return;
    // One wrapper for the pieces, or else a flex or grid parent would make each of them an item.
    const whole = document.createElement("wrapped-text");
    for (const [place, start] of [0, ...cuts].entries()) {
      // Without `ariaHidden`, Chromium reads a `<wbr>` to screen readers as a space.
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
