// Which API's port raised an error. The message and the traceback each give clues, which add up.
const mapdocErrors = (() => {
  const { ownerOf, lastPart, isClass } = mapdocCode;
  const CLUE = { missing: 5, callee: 3, sameOwner: 1, baseClass: 2, keyword: 1.5, line: 2, frame: 1.4, known: 2.4, measured: 1.8, mention: 1.9, elsewhere: 1.7 };
  const SURE = 3;
  const FEW_APIS = 3;
  const MARKED = /\b[A-Z]\w*(?:Error|Exception|Warning)\b ?:|Traceback \(most|File "[^"]*", line|\((?:InvalidArgument|InvalidType|NotFound|Unimplemented|PreconditionNotMet|OutOfRange|Fatal)\)/;
  const CALLEE = [
    /([\w.]+)(?:\(\))? (?:got|received) (?:an )?(?:unexpected|multiple)/,
    /([\w.]+)\(\):? (?:missing|takes|argument)/,
    /(?:config \(\w+\) of|arguments for|of kernel) `?([\w.]+)/,
  ];
  const KEYWORD = /(?:keyword arguments?|for argument|additional config) \(?['"`]?(\w+)/;
  const NOT_IN_MODULE = [
    /module '?(?<module>[\w.]+)'? has no attribute '?(?<name>\w+)/,
    /cannot import name '?(?<name>\w+)'? from '?(?<module>[\w.]+)/,
    /No module named '?(?<module>[\w.]+)\.(?<name>\w+)/,
  ];
  const NOT_IN_OBJECT = /(?:'?([\w.]+)'? object |type object '(\w+)' )?has no attribute '?(\w+)/;
  const FRAME = /File "([^"]*)", line \d+, in (\S+)\s*(.*?)(?=\s*(?:File "|[~^]{2,}|\b[A-Z]\w*(?:Error|Exception)\b:|$))/gs;
  const NOTEBOOK_LINE = /-+> *\d+ +(.*?)(?=\s+\d+ |\s+File |\s+[A-Z]\w*Error:|$)/s;
  const MENTION = /\b(?:operator|Op) ?\(?(\w+)|(\w+?)(?:Op\b|Grad(?:Node|Op)|_op\b|(?:_grad)?_kernel(?:_impl)?\.|InferMeta)|paddle\.(?:\w+\.)*(\w+)|^\w+Error: \(\w+\) ([a-z]\w+) /g;
  const TENSORS = ["Tensor", "EagerParamBase", "Parameter", "Variable", "Value"];

  const plain = (name) => name.toLowerCase().replace(/(?<=[^_])_(?=[^_])/g, "");
  const triples = (text) => {
    const words = text.toLowerCase().match(/[a-z_]{2,}\d*/g) ?? [];
    return new Set(words.slice(2).map((word, at) => `${words[at]} ${words[at + 1]} ${word}`));
  };
  const firstMatch = (patterns, text) => patterns.map((pattern) => text.match(pattern)).find(Boolean);

  return (index, hits, code) => {
    const measured = index.errors.map((error) => triples(error.replace(/^\w+: (\(\w+\))?/, "")));
    const recorded = hits.filter((hit) => hit.isRecord);
    const spellings = (hit) => [hit.name, ...hit.targets.filter(Boolean)];
    let byLastPart;

    // The hits that torch or Paddle calls by this last name.
    function called(name) {
      if (!byLastPart) {
        byLastPart = new Map();
        for (const hit of recorded) {
          for (const key of new Set(spellings(hit).map((one) => plain(lastPart(one))))) byLastPart.set(key, [...(byLastPart.get(key) ?? []), hit]);
        }
      }
      return byLastPart.get(plain(name)) ?? [];
    }

    // A port's `paddle.max` was `torch.max`, whatever converts to `paddle.max`.
    const ported = (name) => code.hitNamed(code.namesake(name) ?? name) ?? code.hitNamed(name);

    function* calleeClues(message) {
      const name = firstMatch(CALLEE, message)?.[1].replace(/\.(__init__|forward|__call__)$/, "");
      const keyword = message.match(KEYWORD)?.[1].toLowerCase();
      if (!name && !keyword) return;
      const [own, owner] = [lastPart(name ?? ""), lastPart(ownerOf(name ?? ""))];
      for (const hit of called(own)) {
        const fits = hit === ported(name) || (isClass(owner) && spellings(hit).some((one) => lastPart(ownerOf(one)) === owner));
        yield [hit, CLUE.callee + (isClass(hit.name) === isClass(own)) * 0.5 + (Boolean(owner) && fits) * CLUE.sameOwner];
      }
      // `_BatchNormBase` raises for `BatchNorm2D`, and `ResNet` for `resnet50`.
      const family = plain(own.replace(/^_|(Base|Nd)$/g, ""));
      for (const hit of recorded.filter((one) => one.parameters.includes(keyword))) {
        const isKin = family.length > 2 && !called(own).includes(hit) && plain(lastPart(hit.name)).includes(family);
        yield [hit, CLUE.keyword + isKin * (CLUE.baseClass + (isClass(hit.name) === isClass(own)) * 0.3)];
      }
    }

    function* missingNameClues(message) {
      const inModule = firstMatch(NOT_IN_MODULE, message)?.groups;
      if (inModule) {
        const name = `${inModule.module}.${inModule.name}`;
        const api = code.namesake(name) ?? name;
        // `paddle.optimizer.lr_scheduler` is a namespace, and the line of code says which of its APIs.
        const inside = recorded.filter((hit) => hit.name.startsWith(`${api}.`));
        const hit = ported(name) ?? code.enclosing(api);
        if (hit) yield [hit, inside.length && !isClass(api) ? CLUE.baseClass : CLUE.missing];
        else if (!inside.length) yield* called(inModule.name).map((one) => [one, CLUE.baseClass]);
        yield* inside.map((one) => [one, CLUE.keyword]);
        return;
      }
      const [, object, type, member] = message.match(NOT_IN_OBJECT) ?? [];
      if (!member) return;
      const kind = lastPart(object ?? type ?? "");
      const classes = TENSORS.includes(kind) ? ["torch.Tensor"] : called(kind).filter((hit) => isClass(hit.name)).map((hit) => hit.name);
      // A class that neither framework has is most likely the program's own layer.
      const isOwn = !classes.length && isClass(kind) && kind !== "NoneType";
      const members = (isOwn ? ["torch.nn.Module"] : classes).map((owner) => code.hitNamed(`${owner}.${member}`)).filter(Boolean);
      yield* [...new Set(members)].map((hit) => [hit, CLUE.callee]);
      if (!members.length && !TENSORS.includes(kind)) yield* classes.map((owner) => [code.byName.get(owner), CLUE.baseClass + 0.5]);
      if (isClass(kind) || !kind) yield* called(member).map((hit) => [hit, CLUE.elsewhere + isClass(ownerOf(hit.name)) * 0.5]);
    }

    function* tracebackClues(text) {
      const frames = [...text.matchAll(FRAME)].map(([, path, name, line]) => ({ name, line, isPaddle: /[/\\]paddle[/\\]/.test(path) }));
      const last = frames.findLastIndex((frame) => !frame.isPaddle);
      const line = frames[last]?.line ?? text.match(NOTEBOOK_LINE)?.[1] ?? "";
      const used = new Set(code.namesIn(line).map(ported).filter(Boolean));
      yield* [...used].map((hit, at) => [hit, CLUE.line - Math.min(at, 3) * 0.15]);
      const entered = frames.slice(last + 1).find((frame) => !/^(_|forward$|wrapper$)/.test(frame.name) && called(frame.name).length);
      if (entered) yield* called(entered.name).map((hit) => [hit, CLUE.frame]);
    }

    function* wordingClues(message) {
      const lower = message.toLowerCase();
      const known = Object.entries(index.messages).find(([part]) => lower.includes(part))?.[1] ?? [];
      const listed = known.map((api) => code.byName.get(`torch.${api}`) ?? code.byName.get(api)).filter(Boolean);
      const isTelling = (some) => new Set(some.map((hit) => plain(lastPart(hit.name)).replace(/\dd$|loss$/, ""))).size < FEW_APIS;
      yield* listed.map((hit, at) => [hit, CLUE.known - at * 0.1 + isTelling(listed)]);
      const asked = [...triples(message.replace(/^\w+: (\(\w+\))?/, "").split("[Hint")[0])].slice(0, 60);
      const shares = measured.map((error) => asked.filter((triple) => error.has(triple)).length / Math.min(asked.length, Math.max(error.size, 3)));
      const raisers = recorded.map((hit) => [hit, Math.max(0, ...hit.errors.map((error) => shares[error] || 0))]).filter(([, share]) => share >= 0.6);
      const bonus = 1.4 * (asked.length > 2 && isTelling(raisers.map(([hit]) => hit)));
      // Python's own wording is the same for every API, and only the names in it tell.
      if (/ has no attribute |unexpected keyword/.test(message)) return;
      yield* raisers.filter(([hit]) => !listed.includes(hit)).map(([hit, share]) => [hit, (CLUE.measured + bonus * !listed.length) * share]);
    }

    function* mentionClues(message) {
      const names = [...message.matchAll(MENTION)].map((match) => match.slice(1).find(Boolean));
      yield* [...new Set(names.flatMap(called))].map((hit) => [hit, CLUE.mention]);
    }

    // Hits with their scores. It is `isMarked` if it is an error even where no clue fits.
    return (text) => {
      const start = [...text.matchAll(/\b[A-Z]\w*(?:Error|Exception|Warning): /g)].at(-1)?.index ?? 0;
      const message = text.slice(start, start + 1000).replace(/[‘’]/g, "'");
      const clues = [...calleeClues(message), ...missingNameClues(message), ...wordingClues(message)];
      const isMarked = MARKED.test(text);
      if (isMarked || clues.length) clues.push(...tracebackClues(text), ...mentionClues(message));
      const scores = new Map();
      for (const [hit, weight] of clues) scores.set(hit, (scores.get(hit) ?? 0) + weight);
      const best = Math.max(0, ...scores.values());
      const ranked = [...scores].map(([hit, score]) => ({
        hit,
        score: score + 0.03 * hit.use - 0.2 * hit.isAlias,
        isGuess: score < SURE || score < best - CLUE.sameOwner,
      }));
      return { isMarked, ranked };
    };
  };
})();
