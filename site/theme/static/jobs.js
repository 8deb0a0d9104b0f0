// How well a query says an API's job, in whatever order and with synonyms. The usual jobs are in
// `search_jobs.yaml`. For any other API, its name and its description say the job.
const mapdocJobs = (index, hits, unitsOf) => {
  const LONGEST_PHRASE = 8;
  const LEAST_FIT = 0.4;
  // What a word counts for that only the record's description has.
  const DESCRIBED = 0.7;
  // A job that is not listed counts for a share, which each tenfold of use adds to, and must fit better.
  const UNLISTED = { share: 0.88, byUse: 0.02, leastFit: 0.6 };
  const CLAUSE_END = /[，：；（。]|[,:;.] /;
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

  function jobOf(hit, said) {
    const phraseOf = (text) => ({ ideas: ideasOf(text), goal: goalOf(text) });
    const descriptions = hit.gist ? index.texts[hit.notes[0]].split("\n") : [];
    const written = (said ?? descriptions.flatMap((text) => [...new Set([text, text.split(CLAUSE_END)[0]])])).map(phraseOf);
    // Its name says the job too, and in the same direction.
    const name = { ideas: ideasOf(mapdocCode.lastPart(hit.name)), goal: written.find(({ goal }) => goal)?.goal };
    const phrases = [...written, name].filter(({ ideas }) => ideas.length);
    return {
      place: hit.place,
      phrases,
      isListed: Boolean(said),
      share: said ? 1 : UNLISTED.share + UNLISTED.byUse * hit.use,
      described: new Set(said ? descriptions.flatMap(ideasOf) : []),
      vocabulary: new Set(phrases.flatMap(({ ideas }) => ideas)),
    };
  }

  const jobs = hits.flatMap((hit) => {
    const said = mapdocCode.entry(index.jobs, hit.name.replace(/^torch\./, ""));
    const isConstant = hit.owner === "torch" && !hit.parameters.length;
    const isPlainApi = !hit.isAlias && !isConstant && !hit.name.includes("._");
    return hit.isRecord && (said || isPlainApi) ? jobOf(hit, said) : [];
  });
  const listed = jobs.filter((job) => job.isListed);
  const counts = new Map();
  for (const job of listed) for (const idea of job.vocabulary) counts.set(idea, (counts.get(idea) ?? 0) + 1);
  // A rare idea says more, and one Chinese character is only half a word.
  const weightOf = (idea) => Math.log(1 + listed.length / (2 + (counts.get(idea) ?? 10))) * (/^\p{Script=Han}$/u.test(idea) ? 0.5 : 1);
  const total = (ideas) => ideas.reduce((sum, idea) => sum + weightOf(idea), 0);

  // By a hit's place, a fit of up to 1: the query says a whole phrase, and nothing that the job does not.
  return (query) => {
    const bare = query.replace(AMOUNTS, " ");
    const [asked, askedGoal] = [ideasOf(bare), goalOf(bare)];
    const [whole, fits] = [total(asked), new Map()];
    for (const { place, phrases, isListed, share, vocabulary, described } of jobs) {
      const [said, others] = [true, false].map((has) => asked.filter((idea) => vocabulary.has(idea) === has));
      if (!said.length) continue;
      const explained = (total(said) + DESCRIBED * total(others.filter((idea) => described.has(idea)))) / whole;
      const fit = share * Math.max(
        ...phrases.map(({ ideas, goal }) => {
          const shared = total(ideas.filter((idea) => asked.includes(idea)));
          const isBackwards = askedGoal && goal !== askedGoal && (goal === TENSOR || asked.includes(goal));
          return (shared / total(ideas)) ** 0.45 * ((3 * explained + shared / whole) / 4) ** 0.75 * (isBackwards ? 0.6 : 1);
        }),
      );
      if (fit >= (isListed ? LEAST_FIT : UNLISTED.leastFit)) fits.set(place, fit);
    }
    return fits;
  };
};
