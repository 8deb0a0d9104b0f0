// Matches a query against what APIs are for, such as "numpy to tensor", in any word order and with synonyms.
// Common jobs are listed in `search_jobs.yaml`. Any other API is matched by its name and its description.
// `unitsOf` splits a text into English stems and Chinese characters.
const mapdocJobs = (index, hits, unitsOf) => {
  const LONGEST_PHRASE = 8;
  const LEAST_FIT = 0.4;
  // The weight of a query word that is in the record's description, but in none of the job's phrases.
  const DESCRIBED = 0.7;
  // An unlisted job's fit is multiplied by `share`, plus `byUse` for each tenfold of use. It must reach
  // `leastFit`.
  const UNLISTED = { share: 0.88, byUse: 0.02, leastFit: 0.6 };
  const CLAUSE_END = /[，：；（。]|[,:;.] /;
  // Sizes and ranges in a query, which say nothing about the job and are removed.
  const AMOUNTS = /(?:between|from|从)? ?\b\d+ ?(?:and|to|到|至) ?\d{2,}\b|\b0 ?(?:to|到) ?[2-9]\b|\b\d{3,}(?:x\d+)?\b|第 ?\d+ ?(?=维)/g;
  const TENSOR = "tensor";
  // Maps a phrase to its idea: the first of its synonyms, or "" for a filler word.
  const meanings = new Map(index.words.filler.map((word) => [unitsOf(word).join(""), ""]));
  for (const same of [...index.words.same, ...index.words.everyday].toReversed()) for (const phrase of same) meanings.set(unitsOf(phrase).join(""), `=${same[0]}`);

  // The distinct ideas in a text. Synonyms are one idea, and any other word or Chinese character is its own.
  function ideasOf(text) {
    const [units, ideas] = [unitsOf(text), new Set()];
    for (let start = 0; start < units.length; ) {
      let length = Math.min(LONGEST_PHRASE, units.length - start);
      while (length > 1 && !meanings.has(units.slice(start, start + length).join(""))) length--;
      ideas.add(meanings.get(units.slice(start, start + length).join("")) ?? units[start]);
      start += length;
    }
    ideas.delete("");
    return [...ideas];
  }

  // The idea that a conversion ends in, which tells `numpy to tensor` from `tensor to numpy`.
  function goalOf(text) {
    if (/^((create |make )?(a )?tensor )?from |^从.*(创建|张量)/.test(text)) return TENSOR;
    const rest = text.match(/.*(?:\b(?<!how )(?:to|into) (?:an? |the )?|转(?:换|化)?[成为到]?|变成)(.+)/)?.[1] ?? "";
    return /^\s*(\w+ )?(tensor|张量)/i.test(rest) ? TENSOR : ideasOf(rest)[0];
  }

  // Prepares a hit for matching. `listedPhrases` are its entry in `search_jobs.yaml`, if it has one.
  function jobOf(hit, listedPhrases) {
    const phraseOf = (text) => ({ ideas: ideasOf(text), goal: goalOf(text) });
    const descriptions = hit.gist ? index.texts[hit.notes[0]].split("\n") : [];
    const written = (listedPhrases ?? descriptions.flatMap((text) => [...new Set([text, text.split(CLAUSE_END)[0]])])).map(phraseOf);
    // The API's name is one more phrase, with the same goal as the others.
    const name = { ideas: ideasOf(mapdocCode.lastPart(hit.name)), goal: written.find(({ goal }) => goal)?.goal };
    const phrases = [...written, name].filter(({ ideas }) => ideas.length);
    return {
      place: hit.place,
      phrases,
      isListed: Boolean(listedPhrases),
      share: listedPhrases ? 1 : UNLISTED.share + UNLISTED.byUse * hit.use,
      described: new Set(listedPhrases ? descriptions.flatMap(ideasOf) : []),
      vocabulary: new Set(phrases.flatMap(({ ideas }) => ideas)),
    };
  }

  const jobs = hits.flatMap((hit) => {
    const listedPhrases = mapdocCode.entry(index.jobs, hit.name.replace(/^torch\./, ""));
    const isConstant = hit.owner === "torch" && !hit.parameters.length;
    const isPlainApi = !hit.isAlias && !isConstant && !hit.name.includes("._");
    return hit.isRecord && (listedPhrases || isPlainApi) ? jobOf(hit, listedPhrases) : [];
  });
  const listed = jobs.filter((job) => job.isListed);
  const counts = new Map();
  for (const job of listed) for (const idea of job.vocabulary) counts.set(idea, (counts.get(idea) ?? 0) + 1);
  // A rare idea weighs more, and a Chinese character counts as half a word.
  const weightOf = (idea) => Math.log(1 + listed.length / (2 + (counts.get(idea) ?? 10))) * (/^\p{Script=Han}$/u.test(idea) ? 0.5 : 1);
  const total = (ideas) => ideas.reduce((sum, idea) => sum + weightOf(idea), 0);

  // Returns a map from a hit's place to its fit. The fit is 1 if the query has all the ideas of a phrase, and
  // no others.
  return (query) => {
    const bare = query.replace(AMOUNTS, " ");
    const [asked, askedGoal] = [ideasOf(bare), goalOf(bare)];
    const [askedWeight, fits] = [total(asked), new Map()];
    for (const { place, phrases, isListed, share, vocabulary, described } of jobs) {
      const [matched, others] = [true, false].map((has) => asked.filter((idea) => vocabulary.has(idea) === has));
      if (!matched.length) continue;
      const explained = (total(matched) + DESCRIBED * total(others.filter((idea) => described.has(idea)))) / askedWeight;
      const fit = share * Math.max(
        ...phrases.map(({ ideas, goal }) => {
          const shared = total(ideas.filter((idea) => asked.includes(idea)));
          const isBackwards = askedGoal && goal !== askedGoal && (goal === TENSOR || asked.includes(goal));
          return (shared / total(ideas)) ** 0.45 * ((3 * explained + shared / askedWeight) / 4) ** 0.75 * (isBackwards ? 0.6 : 1);
        }),
      );
      if (fit >= (isListed ? LEAST_FIT : UNLISTED.leastFit)) fits.set(place, fit);
    }
    return fits;
  };
};
