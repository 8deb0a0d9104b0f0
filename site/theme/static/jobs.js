// How well a query says one of the jobs in `search_jobs.yaml`, in whatever order and with synonyms.
const mapdocJobs = (index, hits, unitsOf) => {
  const LONGEST_PHRASE = 8;
  const LEAST_FIT = 0.4;
  // What a word counts for that only the record's description has.
  const DESCRIBED = 0.7;
  // The numbers of somebody's own case say nothing of the job.
  const AMOUNTS = /(?:between|from|从)? ?\b\d+ ?(?:and|to|到|至) ?\d{2,}\b|\b0 ?(?:to|到) ?[2-9]\b|\b\d{3,}(?:x\d+)?\b|第 ?\d+ ?(?=维)/g;
  const TENSOR = "tensor";
  const meanings = new Map(index.words.filler.map((word) => [unitsOf(word).join(""), ""]));
  for (const same of [...index.words.same, ...index.words.everyday].toReversed()) for (const phrase of same) meanings.set(unitsOf(phrase).join(""), `=${same[0]}`);

  // Synonyms become one idea, and any other word or Chinese character is an idea of its own.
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

  // What `numpy to tensor` ends at, which tells it from `tensor to numpy`.
  function goalOf(text) {
    if (/^((create |make )?(a )?tensor )?from |^从.*(创建|张量)/.test(text)) return TENSOR;
    const rest = text.match(/.*(?:\b(?<!how )(?:to|into) (?:an? |the )?|转(?:换|化)?[成为到]?|变成)(.+)/)?.[1] ?? "";
    return /^\s*(\w+ )?(tensor|张量)/i.test(rest) ? TENSOR : ideasOf(rest)[0];
  }

  const places = new Map(hits.filter((hit) => hit.isRecord).map((hit) => [hit.name, hit.place]));
  const jobs = Object.entries(index.jobs).map(([api, said]) => {
    const written = said.map((text) => ({ ideas: ideasOf(text), goal: goalOf(text) }));
    // Its name says the job too, and in the same direction.
    const name = { ideas: ideasOf(mapdocCode.lastPart(api)), goal: written.find(({ goal }) => goal)?.goal };
    const phrases = [...written, name].filter(({ ideas }) => ideas.length);
    const place = places.get(`torch.${api}`) ?? places.get(api);
    const described = new Set(hits[place]?.gist ? ideasOf(index.texts[hits[place].notes[0]]) : []);
    return { place, phrases, described, vocabulary: new Set(phrases.flatMap(({ ideas }) => ideas)) };
  });
  const counts = new Map();
  for (const job of jobs) for (const idea of job.vocabulary) counts.set(idea, (counts.get(idea) ?? 0) + 1);
  // A rare idea says more, and one Chinese character is only half a word.
  const weightOf = (idea) => Math.log(1 + jobs.length / (2 + (counts.get(idea) ?? 10))) * (/^\p{Script=Han}$/u.test(idea) ? 0.5 : 1);
  const total = (ideas) => ideas.reduce((sum, idea) => sum + weightOf(idea), 0);

  // By a hit's place, a fit of up to 1: the query says a whole phrase, and nothing that the job does not.
  return (query) => {
    const bare = query.replace(AMOUNTS, " ");
    const [asked, askedGoal] = [ideasOf(bare), goalOf(bare)];
    const [whole, fits] = [total(asked), new Map()];
    for (const { place, phrases, vocabulary, described } of jobs) {
      const [said, others] = [true, false].map((has) => asked.filter((idea) => vocabulary.has(idea) === has));
      if (!said.length || place === undefined) continue;
      const explained = (total(said) + DESCRIBED * total(others.filter((idea) => described.has(idea)))) / whole;
      const fit = Math.max(
        ...phrases.map(({ ideas, goal }) => {
          const shared = total(ideas.filter((idea) => asked.includes(idea)));
          const isBackwards = askedGoal && goal !== askedGoal && (goal === TENSOR || asked.includes(goal));
          return (shared / total(ideas)) ** 0.45 * ((3 * explained + shared / whole) / 4) ** 0.75 * (isBackwards ? 0.6 : 1);
        }),
      );
      if (fit >= LEAST_FIT) fits.set(place, fit);
    }
    return fits;
  };
};
