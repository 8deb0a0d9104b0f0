// The search box. The index is loaded as a script, because a page opened from disk may not use `fetch`.
const mapdocSearch = (() => {
  const MOST_HITS = 20;
  const root = document.documentElement.dataset.root;
  const form = document.querySelector("form.search");
  const input = form.querySelector("input");
  const list = form.querySelector("[role=listbox]");
  const message = form.querySelector("[role=status]");
  let find, phrases, requested, enterPending;
  let active = 0;
  // The API that a permanent link asks for.
  const wanted = document.body.matches(".in-index") && new URLSearchParams(location.search).get("api");

  // Starts to load the index, once. The index's script then calls `load`.
  function requestIndex() {
    if (requested) return;
    // A truncated script fires `onload` too, so success is judged by whether `load` was called.
    const reportFailure = () => {
      if (find) return;
      requested = enterPending = false;
      if (document.activeElement === input || wanted) present([], message.dataset.failed);
    };
    const src = `${root}_static/search-index.js`;
    requested = document.head.appendChild(Object.assign(document.createElement("script"), { src, onload: reportFailure, onerror: reportFailure }));
  }

  function load(index) {
    find = mapdocRanking(index);
    phrases = index.phrases;
    if (wanted) followPermalink();
    if (document.activeElement === input) show();
    if (enterPending) openChosen();
  }

  // Follows the permanent link `index.html?api=NAME` to the API's page. An unknown name becomes a search.
  function followPermalink() {
    const [hit] = find(wanted, 1);
    if (hit?.name === wanted && !hit.isElsewhere) return location.replace(root + hit.url + (hit.url.includes("#") ? "" : location.hash));
    input.value = wanted;
    input.focus();
  }

  const element = (tag, className, ...children) => {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  };

  function option(hit, place) {
    const names = element("span", "names", element("b", "", hit.name));
    if (hit.targets[0]) names.append(` → ${hit.targets[0]}`);
    const label = hit.isElsewhere ? phrases.elsewhere : hit.label;
    const about = element("span", "about", [hit.number && `No.${hit.number}`, label, hit.gist].filter(Boolean).join(" · "));
    if (hit.isGuess) about.prepend(element("em", "guess", phrases.mark), " · ");
    const link = element("a", "", names, about);
    if (hit.grade) link.append(Object.assign(element("span", `status ${hit.grade[0]}`, hit.grade[1]), { title: hit.grade[2] }));
    return Object.assign(link, { href: hit.isElsewhere ? hit.url : root + hit.url, id: `_hit-${place}`, role: "option", tabIndex: -1 });
  }

  // Shows the hits, with `text` above them.
  function present(hits, text = "") {
    list.replaceChildren(...hits.map(option));
    list.hidden = !hits.length;
    message.textContent = text;
    input.ariaExpanded = !list.hidden;
    input.removeAttribute("aria-activedescendant");
    if (hits.length) choose(0);
  }

  // Searches for what is in the box.
  function show() {
    requestIndex();
    const query = input.value.trim();
    if (!find) return;
    if (!query) return present([]);
    const hits = find(query, MOST_HITS);
    present(hits, hits.length ? remarkOn(hits[0]) : message.dataset.nothing);
  }

  function remarkOn({ advice, isGuess }) {
    if (advice) return advice.text ?? phrases[advice.kind].replace(/\[(\w+)\]/g, (_, key) => advice[key]);
    return isGuess ? message.dataset.guess : "";
  }

  function choose(place) {
    list.children[active]?.setAttribute("aria-selected", false);
    active = (place + list.children.length) % list.children.length;
    const chosen = list.children[active];
    chosen.ariaSelected = true;
    input.setAttribute("aria-activedescendant", chosen.id);
    list.scrollTop = Math.max(0, chosen.offsetTop + 2 * chosen.offsetHeight - list.clientHeight);
  }

  // Follows the chosen hit, or will once the index has loaded.
  function openChosen() {
    enterPending = !find;
    if (list.hidden) show();
    list.children[active]?.click();
  }

  input.addEventListener("focus", show);
  input.addEventListener("input", show);
  input.addEventListener("keydown", (event) => {
    // While Chinese is being composed, these keys belong to the input method.
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") present([]);
    if (step && !list.hidden) {
      event.preventDefault();
      choose(active + step);
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    openChosen();
  });
  // Keeping the focus in the box keeps the list open until the click lands.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", () => {
    history.replaceState({ ...history.state, query: input.value }, "");
    setTimeout(() => input.blur());
  });
  // The Back button restores the query and its hits.
  addEventListener("pageshow", () => {
    if (!history.state?.query) return;
    input.value = history.state.query;
    input.focus({ preventScroll: true });
  });
  input.addEventListener("blur", () => present([]));
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.closest("input, select")) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
  addEventListener("load", requestIndex);
  return { load };
})();
