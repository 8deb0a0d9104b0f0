// Which hits answer a query, best first. `search_index.py` writes the index.
const mapdocRanking = (() => {
  const SCORE = {
    exact: 1000, otherCase: 950, meant: 900, target: 850, alternative: 800, ending: 700, paddleMember: 650,
    paddleName: 600, error: 560, nameStart: 420, parameter: 430, words: 400, inName: 230, inTarget: 200, nearName: 330,
  };
  // What each tenfold of use in real packages adds: a share to a match of words, points to one of a name.
  const USE = { words: 0.05, name: 2 };
  const ARITHMETIC = /\.__(add|sub|mul|truediv)__$/;
  const PRIVATE = /\._(?!_)|__init__/;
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
    const member = `.${lastPart(lower)}`;
    if (/[._]/.test(lower) && !lower.startsWith("torch.")) {
      if (hit.lowerTargets.some((one) => one.endsWith(member))) return SCORE.paddleMember;
      if (hit.paddleNames.includes(member.slice(1))) return SCORE.paddleName;
    }
    return 0;
  }

  function byPartOfName(hit, lower, meant) {
    if (hit.parameters.includes(lower)) return SCORE.parameter - (lower.includes("_") ? 0 : 150);
    const starts = hit.lower.includes(`.${lower}`) || hit.lower.startsWith(lower);
    if (starts || meant.some((whole) => hit.lower.startsWith(whole))) return SCORE.nameStart - (lower.includes(".") ? 0 : 100);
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
    const hits = index.hits.map(
      ([name, url, label, gist = "", targets = [], parameters = [], notes = [], number, grade, isAlias, uses = 0, paddleNames = [], errors = []]) => ({
        name, url, label, gist, targets, notes, number, isAlias, errors,
        grade: index.grades[grade],
        use: Math.log10(1 + uses),
        lower: name.toLowerCase(),
        parts: name.toLowerCase().split("."),
        lowerTargets: targets.map((target) => target.toLowerCase()),
        parameters: parameters.map((parameter) => parameter.toLowerCase()),
        paddleNames: paddleNames.map((one) => one.toLowerCase()),
      }),
    );
    const text = mapdocWords(index, hits);
    // A hit is a guess where it has another name than the one typed, or lacks one of the words.
    return (typed, most) => {
      // A Chinese keyboard types full-width stops and brackets.
      const query = typed.normalize("NFKC").replace(/。(?=\w)/g, ".").slice(0, 600);
      const name = nameIn(query);
      const lower = name.toLowerCase();
      const meant = possibleApis(name, index.names).map((whole) => whole.toLowerCase());
      if (!meant.length) return [];
      const number = Number(query.match(/^(?:no\.?\s*|#)?(\d+)$/i)?.[1]);
      const isDotted = /^[\w.]+\.\w+$/.test(name);
      const words = text.byWords(isDotted ? lastPart(name) : name);
      const isWord = text.isCommonWord(lower);
      const errors = text.byError(query);
      let ranked = hits.map((hit, place) => {
        const named = hit.number === number ? SCORE.exact : byName(hit, name, lower, meant);
        // `convolution` is a word first, and only then the name of an API that nobody calls.
        if (isWord && !hit.use && named >= SCORE.ending) return { hit, score: SCORE.words };
        if (named >= SCORE.ending) return { hit, score: named + USE.name * hit.use * (named < SCORE.meant - 50 || named > SCORE.meant) };
        const { fit, isWhole } = words[place];
        // Operators are not counted, and raise more of the errors that people meet than any call.
        const raised = errors[place] && SCORE.error + 20 * errors[place] + 110 * ARITHMETIC.test(hit.name);
        const sure = Math.max(named && named + 60 * fit, raised, byPartOfName(hit, lower, meant));
        const score = Math.max(sure, SCORE.words * fit * (isDotted ? 0.7 : 1)) * (1 + USE.words * hit.use);
        return { hit, score: Math.min(score * (PRIVATE.test(hit.name) ? 0.7 : hit.isAlias ? 0.85 : 1), SCORE.ending - 1 + score / 1e3), isGuess: !sure && (isDotted || !isWhole) };
      });
      if (/^[\w.]{4,200}$/.test(lower) && ranked.every(({ score, isGuess }) => isGuess || score < SCORE.nearName)) {
        ranked = ranked.map((entry) => {
          const score = byTypo(entry.hit, name, lower, meant);
          return score > entry.score ? { hit: entry.hit, score: score + USE.name * entry.hit.use, isGuess: true } : entry;
        });
      }
      return ranked
        .filter(({ score }) => score)
        .sort(({ hit: a, score }, { hit: b, score: other }) => other - score || !a.grade - !b.grade || a.isAlias - b.isAlias || a.name.length - b.name.length)
        .slice(0, most)
        .map(({ hit, isGuess }) => ({ ...hit, isGuess }));
    };
  };
})();
