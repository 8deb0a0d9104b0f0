// Scores hits against the words of a query, in English or Chinese.
const mapdocWords = (() => {
  // The weight of a term, by the part of the hit in which it is found.
  const WEIGHT = { name: 1, namespace: 0.75, gist: 0.6, parameter: 0.3, note: 0.25 };
  const MOST_TERMS = 8;
  const CHINESE = /\p{Script=Han}/u;
  const segmenter = Intl.Segmenter && new Intl.Segmenter("zh", { granularity: "word" });
  const characters = (text) => [...text];
  const segments = segmenter ? (text) => Array.from(segmenter.segment(text), (part) => part.segment) : characters;

  const americanized = (text) =>
    text.toLowerCase().replace(/(?<=[a-z]{3})is(?=ation|e|ing)/g, "iz").replace(/(?<=[a-z]{3})our/g, "or");
  const stem = (word) =>
    word.length < 5 ? word : word.replace(/(?<!s)s$/, "").replace(/(?<=.{3})(?:iz(?:ation|er?|ing|ed)|([gpt])\1(?:ing|ed)|ing|ed|e)$/, "$1");

  // `nn.BatchNorm2d` gives nn, batch, norm and 2d; Chinese is cut into its words.
  function wordsOf(text, cut = segments) {
    const spaced = text.replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[A-Za-z])(?=\d[dD]\b)/g, " ");
    return (americanized(spaced).match(/[a-z\d]+|\p{Script=Han}+/gu) ?? []).flatMap((word) => (CHINESE.test(word) ? cut(word) : stem(word)));
  }

  // Splits a query into terms. A term is a list of synonymous phrases, and a phrase is a list of words. The
  // longest known phrase is taken first, and filler words are dropped.
  function termsOf(query, phrases, filler) {
    const words = wordsOf(query);
    const terms = [];
    for (let start = 0; start < words.length && terms.length < MOST_TERMS; start++) {
      let joined = "", term, end = start;
      for (let at = start, taken = 0; at < words.length && taken < 5; at++, taken++) {
        if (at > start && filler.has(words[at]) && !phrases.has(joined + words[at])) continue;
        joined += words[at];
        if (phrases.has(joined) && (at > start || !filler.has(joined))) [term, end] = [phrases.get(joined), at];
      }
      if (term || !filler.has(words[start])) terms.push(term ?? [[words[start]]]);
      start = end;
    }
    return terms.length ? terms : words.slice(0, MOST_TERMS).map((word) => [[word]]);
  }

  // The source of a regular expression that finds a phrase in running text.
  const patternOf = (words) =>
    CHINESE.test(words.join("")) ? words.join("\\s?") : `\\b${words.join("\\w*[ _-]?")}${words.at(-1).length < 4 ? "s?\\b" : ""}`;

  // How many consecutive words of a name join into `phrase`, or 0. Both `multi head` and `multihead` spell
  // `multihead`.
  function wordsSpelling(name, phrase) {
    for (let start = 0; start < name.length; start++) {
      if (!phrase.startsWith(name[start])) continue;
      let joined = "";
      for (let end = start; end < name.length && joined.length < phrase.length; end++) {
        joined += name[end];
        if (joined === phrase) return end - start + 1;
      }
    }
    return 0;
  }

  return (index, hits) => {
    const filler = new Set(index.words.filler.flatMap((word) => wordsOf(word)));
    const phrases = new Map();
    for (const group of index.words.same.map((same) => same.map((phrase) => wordsOf(phrase)))) {
      for (const words of group) phrases.set(words.join(""), [...(phrases.get(words.join("")) ?? []), ...group]);
    }
    const texts = index.texts.map(americanized);
    const names = hits.map((hit) => {
      const cut = hit.name.lastIndexOf(".");
      return { own: wordsOf(hit.name.slice(cut + 1)), namespace: wordsOf(hit.name.slice(0, cut + 1)) };
    });

    // A cache of `matchesOf`. A keystroke changes only the last term, so the others are reused.
    const cachedMatches = new Map();

    // For each hit: the `weight` with which it has the term, and `own`, how many words of its name the term
    // covers.
    function matchesOf(term) {
      const pattern = new RegExp(term.map(patternOf).join("|"));
      if (!cachedMatches.has(pattern.source)) {
        if (cachedMatches.size > 4 * MOST_TERMS) cachedMatches.delete(cachedMatches.keys().next().value);
        cachedMatches.set(pattern.source, findMatches(term, pattern));
      }
      return cachedMatches.get(pattern.source);
    }

    function findMatches(term, pattern) {
      const found = texts.map((text) => pattern.test(text));
      const spellings = term.map((words) => words.join("")).filter((phrase) => !CHINESE.test(phrase));
      const taken = (words) => spellings.reduce((most, phrase) => Math.max(most, wordsSpelling(words, phrase)), 0);
      return hits.map((hit, place) => {
        const own = taken(names[place].own);
        const weight = own ? WEIGHT.name
          : hit.gist && found[hit.notes[0]] ? WEIGHT.gist
          : taken(names[place].namespace) ? WEIGHT.namespace
          : hit.parameters.some((parameter) => pattern.test(parameter)) ? WEIGHT.parameter
          : hit.notes.some((note) => found[note]) ? WEIGHT.note : 0;
        return { weight, own };
      });
    }

    let jobs;

    return {
      // The jobs are prepared on first use.
      byJob: (query) => (jobs ??= mapdocJobs(index, hits, (text) => wordsOf(text, characters)))(query),

      // Whether a word is a listed synonym, and not the first of its group, which is the one in torch's
      // names.
      isCommonWord: (word) => phrases.get(stem(word))?.[0].join("") !== stem(word) && phrases.has(stem(word)),

      // For each hit, a `fit` from 0 to about 1, and whether it has every term. Rare terms count more.
      byWords(query) {
        const columns = termsOf(query, phrases, filler).map(matchesOf);
        // A term that no hit has is probably mistyped, and must not outweigh the others.
        const rarity = columns.map((column) =>
          column.some((cell) => cell.weight) ? Math.log(2 + hits.length / (20 + column.filter((cell) => cell.weight >= WEIGHT.gist).length)) : 2);
        const whole = rarity.reduce((sum, part) => sum + part, 0);
        // A query that spells a whole name, as `to list` does `tolist`, fits best, filler words and all.
        const words = wordsOf(query);
        const isLong = words.length > 2 - filler.has(words[0]);
        const spellings = [words, words.slice(filler.has(words[0]))].map((some) => some.join(""));
        return hits.map((_, place) => {
          if (isLong && spellings.includes(names[place].own.join(""))) return { fit: 1.1, isWhole: true };
          let weight = 0, present = 0, taken = 0;
          columns.forEach((column, at) => {
            weight += column[place].weight * rarity[at];
            present += (column[place].weight > 0) * rarity[at];
            taken += column[place].own;
          });
          // A name with fewer unmatched words is likelier. `2d` and the like are not counted.
          const others = names[place].own.filter((word) => !/^\dd$/.test(word)).length - taken;
          const share = present / whole;
          const fit = share >= 0.5 ? (weight / whole) * share * (1 - 0.08 * Math.min(Math.max(others, 0), 3) * (taken > 0)) : 0;
          return { fit, isWhole: share > 0.999 };
        });
      },
    };
  };
})();
