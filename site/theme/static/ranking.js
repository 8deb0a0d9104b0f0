// Which hits answer a query, best first. `search_index.py` writes the index.
const mapdocRanking = (() => {
  const SCORE = {
    exact: 1000, otherCase: 950, meant: 900, target: 850, alternative: 800, ending: 700, paddleMember: 650,
    paddleName: 600, job: 620, nameStart: 420, parameter: 430, words: 400, inName: 230, inTarget: 200, nearName: 330,
  };
  // What each tenfold of use in real packages adds: a share to a match of words, points to one of a name.
  const USE = { words: 0.05, name: 2 };
  // The least fit of words, and of a job's phrase, that is no guess.
  const SURE = { words: 0.55, job: 0.7 };
  const MOST_CHARACTERS = { query: 600, error: 20000 };
  const PRIVATE = /\._(?!_)|__init__/;
  const { entry, ownerOf, lastPart, isClass, isFull } = mapdocCode;
  const sameCapital = (one, other) => lastPart(one)[0] === lastPart(other)[0];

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

  const bestFirst = (ranked) =>
    ranked
      .filter(({ score }) => score)
      .sort(({ hit: a, score }, { hit: b, score: other }) => other - score || !a.grade - !b.grade || a.isAlias - b.isAlias || a.name.length - b.name.length);

  return (index) => {
    const hits = index.hits.map(
      ([name, url, label, gist = "", targets = [], parameters = [], notes = [], number, grade, isAlias = 0, uses, paddleNames = [], errors = []], place) => ({
        name, gist, targets, notes, number, isAlias, errors, place,
        url: url || `api/${name}.html`,
        label: index.labels[label],
        grade: index.grades[grade],
        isRecord: uses !== undefined,
        use: Math.log10(1 + (uses ?? 0)),
        lower: name.toLowerCase(),
        owner: ownerOf(name).toLowerCase(),
        parts: name.toLowerCase().split("."),
        lowerTargets: targets.map((target) => target.toLowerCase()),
        parameters: parameters.map((parameter) => parameter.toLowerCase()),
        paddleNames: paddleNames.map((one) => one.toLowerCase()),
      }),
    );
    const text = mapdocWords(index, hits);
    const code = mapdocCode(index, hits);
    const byError = mapdocErrors(index, hits, code);

    // Every hit, by a name or words. It is a guess where it has another name, or lacks one of the words.
    function byText(name, number = NaN) {
      const lower = name.toLowerCase();
      const [meant, written] = [undefined, []].map((homes) => code.possibleApis(name, homes).map((whole) => whole.toLowerCase()));
      const namespaces = written.map((whole) => whole.replace(/\.$/, ""));
      const isDotted = /^[\w.]+\.\w*$/.test(name);
      const words = text.byWords(isDotted ? lastPart(name) : name);
      const jobs = isDotted || /^\w+_\w*$/.test(name) ? new Map() : text.byJob(name);
      const isWord = text.isCommonWord(lower);
      const ranked = hits.map((hit) => {
        const named = hit.number === number ? SCORE.exact : byName(hit, name, lower, meant);
        // `convolution` is a word first, and only then the name of an API that nobody calls.
        if (isWord && !hit.use && named >= SCORE.ending) return { hit, score: SCORE.words };
        if (named >= SCORE.ending) return { hit, score: named + USE.name * hit.use * (named < SCORE.meant - 50 || named > SCORE.meant) };
        const { fit, isWhole } = words[hit.place];
        const job = jobs.get(hit.place) ?? 0;
        const byNames = Math.max(named && named + 60 * fit, byPartOfName(hit, lower, written));
        const general = Math.max(byNames, SCORE.words * fit * (isDotted ? 0.7 : 1)) * (1 + USE.words * hit.use);
        const score = Math.max(general * (PRIVATE.test(hit.name) ? 0.7 : hit.isAlias ? 0.85 : 1), job && SCORE.job * job ** 1.2 + 0.1 * general);
        const isSure = hit.parameters.includes(lower) || namespaces.includes(hit.owner) || job >= SURE.job || (!isDotted && isWhole && fit >= SURE.words);
        return { hit, score: Math.min(score, SCORE.ending - 1 + score / 1e3), isGuess: !isSure, isNamed: byNames > 0 };
      });
      const mayBeTypo = /^[\w.]{4,200}$/.test(lower) && ranked.every(({ score, isGuess, isNamed }) => (isGuess && !isNamed) || score < SCORE.nearName);
      return bestFirst(
        ranked.map((found) => {
          const score = mayBeTypo && byTypo(found.hit, name, lower, written);
          return score > found.score ? { hit: found.hit, score: score + USE.name * found.hit.use, isGuess: true } : found;
        }),
      );
    }

    const isUnrecorded = (owner, member) =>
      entry(index.unrecorded, owner)?.split(" ").includes(member) || (entry(index.bases, owner) && isUnrecorded(index.bases[owner], member));

    // A name that torch has and the catalogue lacks leads to its class's page, or else to Paddle's manual.
    function unrecorded(name) {
      const api = code.possibleApis(name).find((one) => isUnrecorded(ownerOf(one), lastPart(one)));
      if (!api || hits.some((hit) => hit.name.startsWith(`${api}.`))) return undefined;
      const owner = isClass(ownerOf(api)) && !/^torch\.(Tensor|nn\.Module)\./.test(api) && code.hitNamed(ownerOf(api));
      if (owner) return { hit: owner, advice: { kind: "member", name: lastPart(api), api: owner.name } };
      const hit = { name: api, url: index.paddleSearch.replace("NAME", lastPart(api)), targets: [], isElsewhere: true };
      return { hit, advice: { kind: "unrecorded", name: api } };
    }

    function adviceFor(name, hit) {
      if (hit.url.includes("coverage.html#")) return hit.gist ? { kind: "reason", name: hit.name, reason: hit.gist } : { kind: "unrecorded", name: hit.name };
      const isDetour = name.startsWith("paddle.") && hit.targets[0] && hit.targets[0] !== name;
      return isDetour ? { kind: "paddle", name, api: hit.name, target: hit.targets[0] } : undefined;
    }

    function answer(name) {
      const hit = code.hitNamed(name) ?? (isFull(name) && code.enclosing(name));
      return hit ? { hit, advice: adviceFor(name, hit) } : unrecorded(name);
    }

    const isImported = (name) => isFull(name) || entry(index.names.imports, name.split(".")[0]);
    const asGuesses = (found) => found.map(({ hit }) => ({ hit, isGuess: true }));

    function byCode(query) {
      const names = code.namesIn(query);
      const answers = names.map(answer);
      // An unknown name of torch's is what the line asks about, and not what stands inside its call.
      const first = names.findIndex((name, at) => answers[at]?.hit.isRecord || isImported(name));
      const at = first >= 0 ? first : Math.max(answers.findIndex(Boolean), 0);
      const name = names[at] ?? query.match(/^(\w+)=/)?.[1] ?? query.match(/([\w.]+)\s*\(/)?.[1] ?? query;
      if (!code.possibleApis(name).length) return [];
      const others = answers.filter((found) => found?.hit.isRecord);
      const alike = (to) => byText(to).map((found) => ({ ...found, isGuess: found.isGuess || found.score < SCORE.ending }));
      if (answers[at]) return [answers[at], ...others, ...alike(answers[at].hit.name)];
      // `learning rate (warmup)` only looks like a call.
      if (/^[^.=(]*\w \w[^.=(]*\(/.test(query)) return byText(query);
      // `for x in y:` uses no API, though descriptions have all its words. Nor does Python's `max(a, b)`.
      if (!names.length && (name === query || Object.hasOwn(index.syntax.builtins, name))) return asGuesses(byText(name));
      return [...(name.includes(".") || !names.length ? byText(name) : alike(name)), ...asGuesses(others)];
    }

    function byWords(query) {
      const ranked = byText(query, Number(query.match(/^(?:no\.?\s*|#)?(\d+)$/i)?.[1]));
      if (!/^\w+$/.test(query)) return ranked;
      if (ranked[0]?.score >= SCORE.ending) return [{ ...ranked[0], advice: adviceFor(query, ranked[0].hit) }, ...ranked];
      // `Conv2DTranspose` is a name, if not that of a record. A plain word may as well be a job.
      const named = (/[_A-Z\d]/.test(query) || !ranked[0] || ranked[0].isGuess) && (answer(query) ?? (query.includes("_") && answer(`x.${query}`)));
      return named ? [named, ...ranked] : ranked;
    }

    function rank(typed) {
      // A Chinese keyboard types full-width stops and brackets.
      const whole = typed.normalize("NFKC").replace(/。(?=\w)/g, ".").replace(/\s{3,}/g, "  ");
      const query = whole.slice(0, MOST_CHARACTERS.query).replace(new RegExp(index.names.around_code, "g"), "").trim();
      if (!query) return [];
      const error = /\s/.test(whole) ? byError(whole.slice(-MOST_CHARACTERS.error)) : { ranked: [] };
      const raised = bestFirst(error.ranked).map((found) => ({ ...found, advice: error.advice ?? (found.isGuess && { kind: "error" }) }));
      const absent = error.missing && !code.hitNamed(error.missing) && !code.enclosing(error.missing) && unrecorded(error.missing);
      if (absent) return [absent, ...raised];
      const isAssignment = /^[\w., ]+ = /.test(query);
      if (raised.length && (error.isMarked || error.advice || !(raised[0].isGuess || isAssignment))) return raised;
      if (error.isMarked) return byText(query.replace(/^.*Error: /, "")).map(({ hit }) => ({ hit, isGuess: true, advice: { kind: "error" } }));
      const asked = code.isCode(query) && !/^no\./i.test(query) ? byCode(query) : byWords(query);
      // Nobody asks about the first line of a file that was pasted by mistake.
      if (whole.length > MOST_CHARACTERS.query) return asGuesses([...raised, ...asked]);
      return asked[0] && !asked[0].isGuess ? [...asked, ...raised] : [...raised, ...asked];
    }

    // Each hit says whether it is a guess, and may bring advice to show above the list.
    return (typed, most) => {
      const found = new Map();
      for (const { hit, isGuess, advice } of rank(typed)) {
        if (found.size < most && !found.has(hit)) found.set(hit, { ...hit, isGuess, advice });
      }
      return [...found.values()];
    };
  };
})();
