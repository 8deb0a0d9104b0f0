// Which hits answer a query, best first. `data.py` writes the index.
const mapdocRanking = (() => {
  const SCORE = {
    exact: 1000, otherCase: 950, meant: 900, target: 850, alternative: 800, ending: 700,
    nameStart: 500, parameter: 450, inName: 400, inTarget: 300, wordsInName: 280, nearName: 260,
    gist: 250, words: 150,
  };
  const lastPart = (name) => name.slice(name.lastIndexOf(".") + 1);
  const sameCapital = (one, other) => lastPart(one)[0] === lastPart(other)[0];

  const entry = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);
  const ownerOf = (name) => name.slice(0, Math.max(name.lastIndexOf("."), 0));

  // As `possible_apis` in `names.py`, from the same table.
  function possibleApis(name, names) {
    const [head, owner, member] = [name.split(".")[0], ownerOf(name), lastPart(name)];
    if (owner && names.foreign.includes(head)) return [];
    const module = entry(names.imports, head);
    const written = (module ? [module + name.slice(head.length)] : [name, `torch.${name}`]).flatMap((api) => {
      const holder = ownerOf(api);
      const base = /^[A-Z]/.test(lastPart(holder)) && (entry(names.bases, holder) ?? entry(names.bases, ownerOf(holder)));
      return base ? [api, `${base}.${member}`] : [api];
    });
    const named = entry(names.receivers, lastPart(owner).match(/[A-Za-z][a-z]+/g)?.at(-1).toLowerCase());
    if (!owner || ((module || head === "paddle") && !(named && owner === head))) return written;
    const classes = named ? [named, "torch.Tensor"] : names.any_receiver;
    return [...written, ...classes.map((one) => `${one}.${member}`)];
  }

  // `y = F.relu(x)` names `F.relu`.
  function nameIn(query) {
    const called = query.match(/([\w.]+)\s*\(/)?.[1];
    const keyword = query.match(/^(\w+)=/)?.[1];
    const imported = query.match(/^from ([\w.]+) import (\w+)/)?.slice(1).join(".");
    return called ?? keyword ?? imported ?? query.replace(/^.*[=@]\s*(?=\w)/, "");
  }

  // Whether at most `slips` letters added, lost, changed or swapped turn one into the other.
  function near(one, other, slips) {
    if (Math.abs(one.length - other.length) > slips) return false;
    let at = 0;
    while (at < one.length && one[at] === other[at]) at++;
    if (at === one.length && at === other.length) return true;
    const then = (here, there) => near(one.slice(at + here), other.slice(at + there), slips - 1);
    const swapped = one[at] === other[at + 1] && one[at + 1] === other[at];
    return slips > 0 && (then(1, 1) || then(1, 0) || then(0, 1) || (swapped && then(2, 2)));
  }

  function byName(hit, name, lower, meant) {
    if (hit.name === name) return SCORE.exact;
    if (hit.lower === lower) return SCORE.otherCase;
    const sameCase = hit.name.endsWith(lastPart(name)) ? 20 : 0;
    const reading = meant.indexOf(hit.lower);
    if (reading >= 0) return (sameCase ? SCORE.meant : SCORE.ending + 10) - reading;
    if (hit.lowerTargets[0] === lower) {
      const isNamesake = hit.name === name.replace(/^paddle/, "torch");
      return SCORE.target + (hit.targets[0] === name) * 20 + isNamesake * 10;
    }
    if (hit.lowerTargets.includes(lower)) return SCORE.alternative;
    if (hit.lower.endsWith(`.${lower}`)) return SCORE.ending + sameCase;
    if (hit.lower.includes(`.${lower}`) || hit.lower.startsWith(lower)) return SCORE.nameStart;
    if (meant.some((whole) => hit.lower.startsWith(whole))) return SCORE.nameStart - 10;
    if (hit.parameters.includes(lower)) return SCORE.parameter;
    if (hit.lower.includes(lower)) return SCORE.inName;
    return hit.lowerTargets.some((one) => one.includes(lower)) ? SCORE.inTarget : 0;
  }

  function byTypo(hit, name, lower, meant) {
    const parts = lower.split(".").length;
    const ending = hit.parts.slice(-parts).join(".");
    const fits = (slips) =>
      near(ending, lower, slips) ||
      (parts > 1 && meant.some((whole) => near(hit.lower, whole, slips))) ||
      (parts > 1 && hit.lowerTargets.some((target) => near(target, lower, slips)));
    const length = lastPart(lower).length;
    if (!fits(length > 7 ? 2 : 1)) return 0;
    // Two letters swapped is the likeliest slip, and one letter lost the next.
    const letters = (text) => [...lastPart(text)].sort().join("");
    const swapped = letters(hit.lower) === letters(lower);
    const lost = lastPart(hit.lower).length > length;
    return SCORE.nearName + fits(1) * 8 + swapped * 4 + lost * 2 + sameCapital(hit.name, name);
  }

  return (index) => {
    const texts = index.texts.map((text) => text.toLowerCase());
    const hits = index.hits.map(
      ([name, url, label, gist = "", targets = [], parameters = [], notes = [], number, grade, isAlias]) => ({
        name, url, label, gist, targets, notes, number, isAlias,
        grade: index.grades[grade],
        lower: name.toLowerCase(),
        parts: name.toLowerCase().split("."),
        lowerTargets: targets.map((target) => target.toLowerCase()),
        parameters: parameters.map((parameter) => parameter.toLowerCase()),
      }),
    );
    return (typed, most) => {
      // A Chinese keyboard types full-width stops and brackets.
      const query = typed.normalize("NFKC").replace(/。(?=\w)/g, ".");
      const name = nameIn(query);
      const lower = name.toLowerCase();
      const meant = possibleApis(name, index.names).map((whole) => whole.toLowerCase());
      if (!meant.length) return [];
      const number = Number(query.match(/^(?:no\.?\s*|#)?(\d+)$/i)?.[1]);
      const words = (lower.match(/[!-~]+|[^\s!-~]+/g) ?? [lower]).slice(0, 8);
      const inText = words.map((word) => texts.map((text) => text.includes(word)));
      const byWords = (hit) => {
        const has = (word, place) =>
          hit.lower.includes(word) || hit.parameters.includes(word) || hit.notes.some((note) => inText[place][note]);
        if (!words.every(has)) return 0;
        if (words.every((word) => hit.lower.includes(word))) return SCORE.wordsInName;
        // Where there is a gist, the first note is the whole of it, in each language.
        const inGist = (word, place) => hit.lower.includes(word) || (hit.gist && inText[place][hit.notes[0]]);
        return words.every(inGist) ? SCORE.gist : SCORE.words;
      };
      let scores = hits.map((hit) => (hit.number === number ? SCORE.exact : byName(hit, name, lower, meant) || byWords(hit)));
      if (/^[\w.]{4,200}$/.test(lower) && !scores.some((score) => score >= SCORE.parameter)) {
        scores = scores.map((score, place) => Math.max(score, byTypo(hits[place], name, lower, meant)));
      }
      return [...scores.keys()]
        .filter((place) => scores[place])
        .sort((a, b) => scores[b] - scores[a] || !hits[a].grade - !hits[b].grade || hits[a].isAlias - hits[b].isAlias || hits[a].name.length - hits[b].name.length)
        .slice(0, most)
        .map((place) => hits[place]);
    };
  };
})();
