// Finds the APIs whose port may have raised a pasted error. The message and the traceback give clues. Each
// `…Clues` generator yields pairs of a hit and a weight, and a hit's score is the sum of its weights.
const mapdocErrors = (() => {
  const { entry, ownerOf, lastPart, isClass } = mapdocCode;
  // The weight of each kind of clue.
  const CLUE = {
    // From Python's own messages about a missing name or a wrong call.
    missing: 5, callee: 3, sameOwner: 1, baseClass: 2, keyword: 1.5, elsewhere: 1.7,
    // From the traceback: the program's last line, and the Paddle function that the line entered.
    line: 2.2, onlyUse: 0.9, frame: 1.4,
    // From wording that `search_errors.yaml` lists or `verify` measured, and from names in the message.
    known: 2.6, measured: 1.6, telling: 1.5, operator: 3, word: 1.2, parameter: 0.7,
  };
  // A hit with a lower score is shown as a guess.
  const LEAST_SURE_SCORE = 3;
  const FEW_APIS = 3;
  // Text that is certainly an error message or a traceback.
  const CERTAIN_ERROR = /\b[A-Z]\w*(?:Error|Exception|Warning)\b ?:|Traceback \(most|File "[^"]*", line|\((?:InvalidArgument|InvalidType|NotFound|Unimplemented|PreconditionNotMet|OutOfRange|Fatal)\)/;
  const CALLEE = [
    /([\w.]+)(?:\(\))? (?:got|received) (?:an )?(?:unexpected|multiple)/,
    /([\w.]+)\(\) (?:missing|takes)/,
    /(?:config \(\w+\) of|arguments for) `?([\w.]+)/,
  ];
  const KEYWORD = /(?:keyword arguments?|for argument|additional config) \(?['"`]?(\w+)/;
  const NOT_IN_MODULE = [
    /module '?(?<module>[\w.]+)'? has no attribute '?(?<name>\w+)/,
    /cannot import name '?(?<name>\w+)'? from '?(?<module>[\w.]+)/,
    /No module named '?(?<module>[\w.]+)\.(?<name>\w+)/,
  ];
  const NOT_IN_OBJECT = /(?:'?([\w.]+)'? object |type object '(\w+)' )?has no attribute '?(\w+)/;
  // A frame of a traceback. The search box has one line, so the line breaks are lost.
  const FRAME = /File "([^"]*)", line \d+, in (\S+)\s*(.*?)(?=\s*(?:File "|[~^]{2,}|[A-Z][A-Za-z]*(?:Error|Exception):|$))/gs;
  const NOTEBOOK_LINE = /-+> *\d+ +(.*?)(?=\s{2,}\d+ |\s*File |\s*[A-Z][A-Za-z]*Error:|$)/s;
  const OPERATOR = /\b(?:operator|Op|kernel) ?[(`]?(\w+)|(\w+?)(?:\(\): | [Oo]p\b|Op\b|Grad(?:Node|Op)|_op\b|_kernel(?:_impl)?\.|InferMeta)|(?<!class ')\bpaddle\.(?:\w+\.)*(\w+)|'([A-Z]\w*[a-z]\w*)'/g;
  const PARAMETER = /(?:(?:Input|Attr)\(|['`]|\b(?=\w+_\w+=))(\w{3,})/g;
  // What Paddle adds to an API's name to name its operator.
  const AFFIXES = /^(?:elementwise|reduce)_|(?:_?v?2|_nd)?(?:_grad)?$/g;
  const PREFIX = /^\w+: (\(\w+\))?/;
  // Messages that are worded alike for every API, so that only the names in them are clues.
  const SAME_FOR_ALL = /(?:'[\w.]*[A-Z]\w*'(?: object)?|module '[\w.]+') has no attribute |unexpected keyword|cannot import name|No module named/;
  const NO_KERNEL = /of kernel `(\w+)`/;
  // An error about a built-in type, such as `'list' object`, which any program may raise.
  const ABOUT_BUILTIN = /^(?:\w+: )?'[a-z]+' object /;
  // The factor on a clue from the wording, for an API that the traceback does not point at.
  const OUTSIDE_TRACEBACK = 0.45;

  // A name in lower case and without inner underscores, so that `batch_norm` equals `BatchNorm`.
  const plain = (name) => name.toLowerCase().replace(/(?<=[^_])_(?=[^_])/g, "");
  // The runs of three words in a message, by which two messages are compared.
  const triples = (text) => {
    const words = text.replace(PREFIX, "").toLowerCase().match(/[a-z_]{2,}\d*|\d-?d/g) ?? [];
    return new Set(words.slice(2).map((word, at) => `${words[at]} ${words[at + 1]} ${word}`));
  };
  const firstMatch = (patterns, text) => patterns.map((pattern) => text.match(pattern)).find(Boolean);

  return (index, hits, code) => {
    const measured = index.errors.map(triples);
    const { parts, advice, kernels, classes: knownClasses } = index.messages;
    const plainWords = new Set(index.messages.plain_words);
    const recorded = hits.filter((hit) => hit.isRecord);
    const spellings = (hit) => [hit.name, ...hit.targets.filter(Boolean)];
    let byLastPart;

    // The hits whose torch name or Paddle target ends in `name`.
    function hitsEndingIn(name) {
      if (!byLastPart) {
        byLastPart = new Map();
        for (const hit of recorded) {
          for (const key of new Set(spellings(hit).map((one) => plain(lastPart(one))))) byLastPart.set(key, [...(byLastPart.get(key) ?? []), hit]);
        }
      }
      return byLastPart.get(plain(name)) ?? [];
    }

    // The hit for a name in ported code. `paddle.max` there was `torch.max`, not an API that converts to it.
    const ported = (name) => code.hitNamed(code.namesake(name) ?? name) ?? code.hitNamed(name);

    // Clues from an error about a call's arguments, which names the function and often a keyword.
    function* calleeClues(message) {
      const name = firstMatch(CALLEE, message)?.[1].replace(/(^|\.)(__init__|forward|__call__)$/, "");
      const keyword = message.match(KEYWORD)?.[1].toLowerCase();
      if (!name && !keyword) return;
      const [own, owner] = [lastPart(name ?? ""), lastPart(ownerOf(name ?? ""))];
      for (const hit of hitsEndingIn(own)) {
        const fits = hit === ported(name) || (isClass(owner) && spellings(hit).some((one) => lastPart(ownerOf(one)) === owner));
        yield [hit, CLUE.callee + (isClass(hit.name) === isClass(own)) * 0.5 + (Boolean(owner) && fits) * CLUE.sameOwner];
      }
      // The error may name a shared class: `_BatchNormBase` for `BatchNorm2D`, or `ResNet` for `resnet50`.
      const family = plain(own.replace(/^_|(Base|Nd)$/g, ""));
      for (const hit of recorded.filter((one) => one.parameters.includes(keyword))) {
        const isKin = family.length > 2 && !hitsEndingIn(own).includes(hit) && plain(lastPart(hit.name)).includes(family);
        yield [hit, CLUE.keyword + isKin * (CLUE.baseClass + (isClass(hit.name) === isClass(own.replace(/^_/, ""))) * 0.3)];
      }
    }

    // If the message says that a module lacks a name, the torch name that was meant.
    function missingName(message) {
      const { module, name } = firstMatch(NOT_IN_MODULE, message)?.groups ?? {};
      return module && (code.namesake(`${module}.${name}`) ?? `${module}.${name}`);
    }

    function* missingNameClues(api) {
      // The name may be a namespace, such as `paddle.optimizer.lr_scheduler`. The traceback then says which
      // API.
      const inside = isClass(api) ? [] : recorded.filter((hit) => hit.name.startsWith(`${api}.`));
      const hit = code.hitNamed(api) ?? code.enclosing(api);
      if (hit) yield [hit, inside.length ? CLUE.callee : CLUE.missing];
      else if (!inside.length) yield* hitsEndingIn(lastPart(api)).map((one) => [one, CLUE.baseClass]);
      yield* inside.map((one) => [one, CLUE.keyword]);
    }

    // Clues from `'X' object has no attribute 'y'`.
    function* missingMemberClues(message) {
      const [, object, type, member] = message.match(NOT_IN_OBJECT) ?? [];
      if (!member) return;
      const kind = lastPart(object ?? type ?? "");
      if (kind && (!isClass(kind) || kind === "NoneType")) return;
      const known = entry(knownClasses, kind);
      const classes = known ? [`torch.${known}`] : hitsEndingIn(kind).filter((hit) => isClass(hit.name)).map((hit) => hit.name);
      // A class that neither framework has is most likely the program's own layer.
      const members = (classes.length ? classes : ["torch.nn.Module"]).map((owner) => code.hitNamed(`${owner}.${member}`)).filter(Boolean);
      yield* [...new Set(members)].map((hit) => [hit, CLUE.callee]);
      if (!members.length && !known) yield* classes.map((owner) => [code.byName.get(owner), CLUE.baseClass + 0.5]);
      yield* hitsEndingIn(member).map((hit) => [hit, CLUE.elsewhere + isClass(ownerOf(hit.name)) * 0.5]);
    }

    function* tracebackClues(text) {
      const frames = [...text.matchAll(FRAME)].map(([, path, name, line]) => ({ name, line, isPaddle: /[/\\]paddle[/\\]/.test(path) }));
      const last = frames.findLastIndex((frame) => !frame.isPaddle);
      const line = frames[last]?.line ?? text.match(NOTEBOOK_LINE)?.[1] ?? "";
      const used = new Set(code.namesIn(line).map(ported).filter(Boolean));
      yield* [...used].map((hit, at) => [hit, CLUE.line - Math.min(at, 3) * 0.15 + (used.size === 1) * CLUE.onlyUse]);
      const entered = frames.slice(last + 1).find((frame) => !/^(_[^_]|__(init|call)__|forward$|wrapper$)/.test(frame.name) && hitsEndingIn(frame.name).length);
      if (entered) yield* hitsEndingIn(entered.name).map((hit) => [hit, CLUE.frame]);
    }

    // Counts distinct operations: `F.conv2d` and `nn.Conv1d` are forms of one.
    const countOperations = (some) => new Set(some.map((hit) => plain(lastPart(hit.name)).replace(/_|\dd$|loss$/g, ""))).size;
    const areFew = (some) => countOperations(some) < FEW_APIS;
    const entryFor = (table, message) => Object.entries(table).find(([part]) => message.toLowerCase().includes(part))?.[1];

    // The hits that `search_errors.yaml` lists for a message. A function brings its tensor method too.
    function listedFor(message) {
      const forms = (entryFor(parts, message) ?? []).flatMap((api) => [`torch.${api}`, api, `torch.Tensor.${api}`]);
      return [...new Set(forms.map((api) => code.byName.get(api)).filter(Boolean))];
    }

    // Clues from wording that is listed, or that resembles an error which `verify` measured.
    function* wordingClues(message, isCertainError) {
      const listed = listedFor(message);
      yield* listed.map((hit, at) => [hit, CLUE.known - Math.min(at, 3) * 0.2 + areFew(listed)]);
      if (SAME_FOR_ALL.test(message) || NO_KERNEL.test(message)) return;
      const asked = [...triples(message.split("[Hint")[0])].slice(0, 60);
      // A short phrase such as `number of dimensions` is in many errors, but is more likely a plain query.
      if (!isCertainError && asked.length < 3) return;
      const shares = measured.map((error) => asked.filter((triple) => error.has(triple)).length / Math.min(asked.length, Math.max(error.size, 3)));
      const raisers = recorded.map((hit) => [hit, Math.max(0, ...hit.errors.map((error) => shares[error] || 0))]).filter(([, share]) => share >= 0.6);
      const isTelling = asked.length > 2 && !listed.length && areFew(raisers.map(([hit]) => hit));
      yield* raisers.filter(([hit]) => !listed.includes(hit)).map(([hit, share]) => [hit, (CLUE.measured + isTelling * CLUE.telling) * share]);
    }

    // The hits for an operator's name, as in `elementwise_add_grad` or `p_norm`.
    function operatorHits(word) {
      const readings = [word, word.replace(AFFIXES, "")].map((one) => entry(kernels, one.toLowerCase()) ?? [one]);
      const hitsOf = (name) => (hitsEndingIn(name).length ? hitsEndingIn(name) : (code.hitNamed(`paddle.${name}`) ?? []));
      return readings.map((names) => names.flatMap(hitsOf)).find((some) => some.length) ?? [];
    }

    const hitsNamed = (words) => new Set(words.filter((word) => !plainWords.has(word.toLowerCase())).flatMap(operatorHits));
    const operatorsIn = (message) => hitsNamed([...message.matchAll(OPERATOR)].map((match) => match.slice(1).find(Boolean)));

    // Whether the message alone rules out the other APIs. `alike` are those with errors of the same wording.
    function singlesOut(message, hit, alike) {
      const listed = listedFor(message);
      const [lacksKernel, kernel] = message.match(NO_KERNEL) ?? [];
      if (ABOUT_BUILTIN.test(message)) return false;
      if (listed.length) return countOperations([hit, ...listed]) === 1;
      if (!kernel) return operatorsIn(message).has(hit) || countOperations([hit, ...alike]) === 1;
      const raisers = recorded.filter((one) => one.errors.some((error) => index.errors[error].includes(lacksKernel)));
      return countOperations(operatorHits(kernel)) === 1 && areFew(raisers);
    }

    // Clues from the operators, APIs and parameters that the message names.
    function* mentionClues(message) {
      if (SAME_FOR_ALL.test(message)) return;
      const kernel = message.match(NO_KERNEL)?.[1];
      if (kernel) return yield* operatorHits(kernel).map((hit) => [hit, CLUE.operator + (lastPart(hit.name) === kernel) * 0.3]);
      const operators = operatorsIn(message);
      yield* [...operators].map((hit) => [hit, CLUE.operator]);
      const words = message.replace(PREFIX, "").replace(/<class .*?>/g, "").split(/\[Hint|\(at \//)[0].match(/[A-Za-z]\w{2,}/g) ?? [];
      const mentioned = [...hitsNamed(words)].filter((hit) => hit.use && !operators.has(hit) && !/^torch\.nn\.[A-Z]\w+\./.test(hit.name));
      yield* mentioned.map((hit) => [hit, CLUE.word + words.includes(lastPart(hit.name)) * 0.2]);
      for (const name of new Set([...message.matchAll(PARAMETER)].map((match) => match[1].toLowerCase()))) {
        const takers = plainWords.has(name) ? [] : recorded.filter((hit) => hit.parameters.includes(name));
        yield* takers.map((hit) => [hit, CLUE.parameter * (areFew(takers) ? 2 : 1)]);
      }
    }

    // Returns `ranked`, the hits with their scores; `isCertainError`, whether the text is certainly an error;
    // `missing`, from `missingName`; and any `advice` that is listed for the message.
    return (text) => {
      const start = [...text.matchAll(/[A-Z][A-Za-z]*(?:Error|Exception|Warning): /g)].at(-1)?.index ?? 0;
      const message = text.slice(start, start + 1000).replace(/[‘’]/g, "'");
      const [isCertainError, missing] = [CERTAIN_ERROR.test(text), missingName(message)];
      const named = [...calleeClues(message), ...(missing ? missingNameClues(missing) : missingMemberClues(message))];
      const worded = [...wordingClues(message, isCertainError)];
      const alike = worded.map(([hit]) => hit);
      if (isCertainError || worded.length) worded.push(...mentionClues(message));
      const traced = isCertainError ? [...tracebackClues(text)] : [];
      const shareOf = (hit) => (traced.length && !traced.some(([one]) => one === hit) ? OUTSIDE_TRACEBACK : 1);
      const clues = [...named, ...traced, ...worded.map(([hit, weight]) => [hit, weight * shareOf(hit)])];
      const scores = new Map();
      for (const [hit, weight] of clues) scores.set(hit, (scores.get(hit) ?? 0) + weight);
      const best = Math.max(0, ...scores.values());
      const isPointedAt = (hit) => [...named, ...traced].some(([one]) => one === hit);
      const isSure = (hit, score) => score >= Math.max(LEAST_SURE_SCORE, best - CLUE.sameOwner) && (isPointedAt(hit) || singlesOut(message, hit, alike));
      const ranked = [...scores].map(([hit, score]) => ({
        hit,
        score: score + 0.06 * hit.use - 0.2 * hit.isAlias,
        isGuess: !isSure(hit, score),
      }));
      const said = entryFor(advice, message);
      return { isCertainError, missing, ranked, advice: said && { text: said[index.language] } };
    };
  };
})();
