// How well each hit fits words in either language.
const mapdocWords = (() => {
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

  // A term is one idea in a query, as all the phrases that say it. The longest phrase wins.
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

  const inText = (words) =>
    CHINESE.test(words.join("")) ? words.join("\\s?") : `\\b${words.join("\\w*[ _-]?")}${words.at(-1).length < 4 ? "s?\\b" : ""}`;

  // How many of a name's words spell the phrase, as `multi head` and `multihead` both spell it.
  function spelt(name, phrase) {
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

    // A keystroke changes only the last term, so those before it are kept.
    const known = new Map();

    // For one term: how well each hit has it, and how many words of the hit's name it takes.
    function fits(term) {
      const pattern = new RegExp(term.map(inText).join("|"));
      if (!known.has(pattern.source)) {
        if (known.size > 4 * MOST_TERMS) known.delete(known.keys().next().value);
        known.set(pattern.source, column(term, pattern));
      }
      return known.get(pattern.source);
    }

    function column(term, pattern) {
      const found = texts.map((text) => pattern.test(text));
      const spellings = term.map((words) => words.join("")).filter((phrase) => !CHINESE.test(phrase));
      const taken = (words) => spellings.reduce((most, phrase) => Math.max(most, spelt(words, phrase)), 0);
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
      // The phrases are read when the first words are typed.
      byJob: (query) => (jobs ??= mapdocJobs(index, hits, (text) => wordsOf(text, characters)))(query),

      isCommonWord: (word) => phrases.get(stem(word))?.[0].join("") !== stem(word) && phrases.has(stem(word)),

      // For each hit, a `fit` from 0 to about 1, and whether it has every term. Rare terms count more.
      byWords(query) {
        const columns = termsOf(query, phrases, filler).map(fits);
        // A word that nothing has is probably mistyped, and must not outweigh the others.
        const rarity = columns.map((column) =>
          column.some((cell) => cell.weight) ? Math.log(2 + hits.length / (20 + column.filter((cell) => cell.weight >= WEIGHT.gist).length)) : 2);
        const whole = rarity.reduce((sum, part) => sum + part, 0);
        // `to list` spells a whole name, though one of its words is filler.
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
          // A name with no other words in it is the likelier one. `2d` is hardly another word.
          const others = names[place].own.filter((word) => !/^\dd$/.test(word)).length - taken;
          const share = present / whole;
          const fit = share >= 0.5 ? (weight / whole) * share * (1 - 0.08 * Math.min(Math.max(others, 0), 3) * (taken > 0)) : 0;
          return { fit, isWhole: share > 0.999 };
        });
      },
    };
  };
})();
