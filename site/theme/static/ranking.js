// Ranks the hits for a query, which may be a name, words, a line of code or an error. A hit is one entry of
// the index that `search_index.py` writes: an API, a name with no record, or a page of the manual.
const mapdocRanking = (() => {
  // The base score for each way to match.
  const SCORE = {
    exact: 1000, otherCase: 950, meant: 900, target: 850, alternative: 800, ending: 700, paddleMember: 650,
    paddleName: 600, job: 620, nameStart: 420, parameter: 430, words: 400, inName: 230, inTarget: 200, nearName: 330,
  };
  // The bonus for each tenfold of use in real packages: a fraction of a score by words, or points on a score
  // by name.
  const USE = { words: 0.05, name: 2 };
  // A hit whose words or job fit less than this is shown as a guess.
  const SURE = { words: 0.55, job: 0.7 };
  const MOST_CHARACTERS = { query: 600, error: 20000 };
  const PRIVATE = /\._(?!_)|__init__/;
  const { entry, ownerOf, lastPart, isClass, isFull } = mapdocCode;
  const sameCapital = (one, other) => lastPart(one)[0] === lastPart(other)[0];

  // Whether at most `typos` typos turn one text into the other. A typo adds, drops, changes or swaps letters.
  function near(one, other, typos) {
    if (Math.abs(one.length - other.length) > typos) return false;
    let at = 0;
    while (at < one.length && one[at] === other[at]) at++;
    if (at === one.length && at === other.length) return true;
    const then = (here, there) => near(one.slice(at + here), other.slice(at + there), typos - 1);
    const swapped = one[at] === other[at + 1] && one[at + 1] === other[at];
    return typos > 0 && (then(1, 1) || then(1, 0) || then(0, 1) || (swapped && then(2, 2)));
  }

  // The score for a match of a whole name. `lower` is `name` in lower case, and `meant` lists the full names
  // that it may stand for.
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

  // The score for a match of a parameter, or of part of a name.
  function byPartOfName(hit, lower, meant) {
    if (hit.parameters.includes(lower)) return SCORE.parameter - (lower.includes("_") ? 0 : 150);
    const starts = hit.lower.includes(`.${lower}`) || hit.lower.startsWith(lower);
    if (starts || meant.some((whole) => hit.lower.startsWith(whole))) return SCORE.nameStart - (lower.includes(".") ? 0 : 100);
    if (hit.lower.includes(lower)) return SCORE.inName;
    return hit.lowerTargets.some((one) => one.includes(lower)) ? SCORE.inTarget : 0;
  }

  // The score for a name that matches but for a typo or two.
  function byTypo(hit, name, lower, meant) {
    const parts = lower.split(".").length;
    const ending = hit.parts.slice(-parts).join(".");
    const fits = (typos) =>
      near(ending, lower, typos) ||
      (parts > 1 && meant.some((whole) => near(hit.lower, whole, typos))) ||
      (parts > 1 && hit.lowerTargets.some((target) => near(target, lower, typos)));
    const length = lastPart(lower).length;
    if (!fits(length > 7 ? 2 : 1)) return 0;
    // Swapped letters are the likeliest typo, and a dropped letter the next.
    const letters = (text) => [...lastPart(text)].sort().join("");
    const swapped = letters(hit.lower) === letters(lower);
    const lost = lastPart(hit.lower).length > length;
    return SCORE.nearName + fits(1) * 8 + swapped * 4 + lost * 2 + sameCapital(hit.name, name);
  }

  const bestFirst = (ranked) =>
    ranked
      .filter(({ score }) => score)
      .sort(({ hit: a, score }, { hit: b, score: other }) => other - score || !a.grade - !b.grade || a.isAlias - b.isAlias || a.name.length - b.name.length);

  // Takes the index, and returns the search function.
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

    // Ranks all hits for a name or for words. `number` is a tracking number to match exactly. A hit is a
    // guess unless it has that name, has all the words, or does that job.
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
        // A common word such as `convolution` is taken as a word, though an unused API has that name.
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

    // The result for a name that torch has and the catalogue lacks: its class's page, or else a search of
    // Paddle's manual.
    function unrecorded(name) {
      const api = code.possibleApis(name).find((one) => isUnrecorded(ownerOf(one), lastPart(one)));
      if (!api || hits.some((hit) => hit.name.startsWith(`${api}.`))) return undefined;
      const owner = isClass(ownerOf(api)) && !/^torch\.(Tensor|nn\.Module)\./.test(api) && code.hitNamed(ownerOf(api));
      if (owner) return { hit: owner, advice: { kind: "member", name: lastPart(api), api: owner.name } };
      const hit = { name: api, url: index.paddleSearch.replace("NAME", lastPart(api)), targets: [], isElsewhere: true };
      return { hit, advice: { kind: "unrecorded", name: api } };
    }

    // The remark to show above the list if the hit has no record, or converts to another Paddle name than was
    // typed.
    function adviceFor(name, hit) {
      if (hit.url.includes("coverage.html#")) return hit.gist ? { kind: "reason", name: hit.name, reason: hit.gist } : { kind: "unrecorded", name: hit.name };
      const isDetour = name.startsWith("paddle.") && hit.targets[0] && hit.targets[0] !== name;
      return isDetour ? { kind: "paddle", name, api: hit.name, target: hit.targets[0] } : undefined;
    }

    // The one result for an exact name, if there is any.
    function resultForName(name) {
      const hit = code.hitNamed(name) ?? (isFull(name) && code.enclosing(name));
      return hit ? { hit, advice: adviceFor(name, hit) } : unrecorded(name);
    }

    const isImported = (name) => isFull(name) || entry(index.names.imports, name.split(".")[0]);
    const asGuesses = (found) => found.map(({ hit }) => ({ hit, isGuess: true }));

    // Ranks hits for a line of code: its main API first, then its other APIs, then similar names.
    function byCode(query) {
      const names = code.namesIn(query);
      const answers = names.map(resultForName);
      // The main name is the outermost that has a record or is torch's, even if an inner one has a better
      // hit.
      const first = names.findIndex((name, at) => answers[at]?.hit.isRecord || isImported(name));
      const at = first >= 0 ? first : Math.max(answers.findIndex(Boolean), 0);
      const name = names[at] ?? query.match(/^(\w+)=/)?.[1] ?? query.match(/([\w.]+)\s*\(/)?.[1] ?? query;
      if (!code.possibleApis(name).length) return [];
      const others = answers.filter((found) => found?.hit.isRecord);
      const alike = (to) => byText(to).map((found) => ({ ...found, isGuess: found.isGuess || found.score < SCORE.ending }));
      if (answers[at]) return [answers[at], ...others, ...alike(answers[at].hit.name)];
      // `learning rate (warmup)` only looks like a call.
      if (/^[^.=(]*\w \w[^.=(]*\(/.test(query)) return byText(query);
      // A line such as `for x in y:` or `max(a, b)` uses no API, so any hit for its words is a guess.
      if (!names.length && (name === query || Object.hasOwn(index.syntax.builtins, name))) return asGuesses(byText(name));
      return [...(name.includes(".") || !names.length ? byText(name) : alike(name)), ...asGuesses(others)];
    }

    // Ranks hits for a query that is neither code nor an error.
    function byWords(query) {
      const ranked = byText(query, Number(query.match(/^(?:no\.?\s*|#)?(\d+)$/i)?.[1]));
      if (!/^\w+$/.test(query)) return ranked;
      if (ranked[0]?.score >= SCORE.ending) return [{ ...ranked[0], advice: adviceFor(query, ranked[0].hit) }, ...ranked];
      // `Conv2DTranspose` looks like a name, so look it up as one. Do so for a plain word only if nothing
      // else is sure.
      const named = (/[_A-Z\d]/.test(query) || !ranked[0] || ranked[0].isGuess) && (resultForName(query) ?? (query.includes("_") && resultForName(`x.${query}`)));
      return named ? [named, ...ranked] : ranked;
    }

    // Decides what kind of query was typed, and ranks the hits for it.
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
      if (raised.length && (error.isCertainError || error.advice || !(raised[0].isGuess || isAssignment))) return raised;
      if (error.isCertainError) return byText(query.replace(/^.*Error: /, "")).map(({ hit }) => ({ hit, isGuess: true, advice: { kind: "error" } }));
      const asked = code.isCode(query) && !/^no\./i.test(query) ? byCode(query) : byWords(query);
      // So long a text is probably a file pasted by mistake, so every hit is a guess.
      if (whole.length > MOST_CHARACTERS.query) return asGuesses([...raised, ...asked]);
      return asked[0] && !asked[0].isGuess ? [...asked, ...raised] : [...raised, ...asked];
    }

    // Returns up to `most` distinct hits. Each has `isGuess`, and may have `advice` to show above the list.
    return (typed, most) => {
      const found = new Map();
      for (const { hit, isGuess, advice } of rank(typed)) {
        if (found.size < most && !found.has(hit)) found.set(hit, { ...hit, isGuess, advice });
      }
      return [...found.values()];
    };
  };
})();
