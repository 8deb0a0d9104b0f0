// Which APIs a line of code uses. `show` reads it alike, with `typed_line.py` and `names.py`.
const mapdocCode = (() => {
  const TOKEN = /(?:\b[rbf])?(?:"[^"]*"|'[^']*')|#.*|\d[\w.]*|\w+|->|[-+*/%&|^<>=!]=|(?:\*\*|\/\/|<<|>>)=?|\S/g;
  const KEYWORDS = new Set("and as assert await class def del elif else for from if import in is lambda not or raise return while with yield".split(" "));
  const BUILTINS = new Set("abs all any bool complex enumerate float int isinstance iter len list max min next pow print range reversed round sum tuple type zip".split(" "));
  const ON_TENSORS = new Set(["abs", "bool", "complex", "float", "int", "iter", "len", "reversed"]);
  const UNARY = { "-": "__neg__", "+": "__pos__", "~": "__invert__" };
  const CLOSING = { "(": ")", "[": "]", "{": "}" };
  const MOST_TOKENS = 300;

  const entry = (table, key) => (table && Object.hasOwn(table, key) ? table[key] : undefined);
  const headOf = (name) => name.split(".")[0];
  const ownerOf = (name) => name.slice(0, Math.max(name.lastIndexOf("."), 0));
  const lastPart = (name) => name.slice(name.lastIndexOf(".") + 1);
  const isClass = (name) => /^[A-Z]/.test(lastPart(name));
  const isFull = (name) => /^(paddle|torch|torchvision|torchaudio)\./.test(name);

  function nameReader({ names, leads, lacking }, hits) {
    const byName = new Map(hits.map((hit) => [hit.name, hit]));
    const namespaces = Object.entries(names.paddle_namespaces);
    const lead = (name) => hits[entry(entry(leads, ownerOf(name)), lastPart(name))];
    const moved = (name, pairs) => pairs.filter(([old]) => name.startsWith(`${old}.`)).slice(0, 1).map(([old, to]) => to + name.slice(old.length));
    const namesake = (name) => moved(name, namespaces.map(([torch, paddle]) => [paddle, torch]))[0];

    function withInherited(api) {
      const owner = ownerOf(api);
      const base = isClass(owner) && (entry(names.bases, owner) ?? entry(names.bases, ownerOf(owner)));
      return base ? [api, `${base}.${lastPart(api)}`] : [api];
    }

    // As `typed_apis` in `names.py`, from the same table.
    function possibleApis(name, homes = names.homes) {
      const [head, owner] = [headOf(name), ownerOf(name)];
      if (owner && names.foreign.includes(head)) return [];
      const module = entry(names.imports, head);
      const isModule = module || head === "paddle";
      const named = entry(names.receivers, lastPart(owner).match(/[A-Za-z][a-z]+/g)?.at(-1).toLowerCase());
      const isMember = owner && !/^[A-Z][a-z]/.test(lastPart(owner)) && (!isModule || (named && owner === head));
      const classes = !isMember ? [] : named ? [named, "torch.Tensor"] : names.any_receiver;
      const isOwn = names.own_objects.includes(owner);
      return [
        ...(module ? [module + name.slice(head.length)] : [name, `torch.${name}`]),
        ...classes.filter((one) => !isOwn || one === named).map((one) => `${one}.${lastPart(name)}`),
        ...(isModule ? [] : homes.map((home) => `${home}.${name}`)),
      ].flatMap(withInherited);
    }

    // As `_api_named` in `lookup.py`.
    function hitNamed(name) {
      if (headOf(name) === "paddle") return lead(name) ?? (namesake(name) && hitNamed(namesake(name)));
      const apis = possibleApis(name);
      const readings = name.startsWith("torch") ? [] : apis.flatMap((api) => moved(api, namespaces));
      return apis.map((api) => byName.get(api) ?? lead(api)).find(Boolean) ?? readings.map(lead).find(Boolean);
    }

    // The module or class around a name, if Paddle has none of it.
    function enclosing(name) {
      let api = possibleApis(name)[0] ?? "";
      while ((api = ownerOf(api))) if (byName.has(api)) return lacking.includes(byName.get(api).place) ? byName.get(api) : undefined;
    }

    return { possibleApis, hitNamed, namesake, enclosing, byName };
  }

  // A lenient parser: it takes a line that breaks off, and skips what it does not know.
  function lineReader({ names, operators, noTensor }) {
    const levels = new Map(operators.flatMap((symbols, level) => Object.keys(symbols).map((symbol) => [symbol, level])));
    const givesNoTensor = new RegExp(`^(?:${noTensor.join("|").replaceAll("*", ".*").replaceAll("?", ".")})$`);
    let tokens, at;

    // A value has the names that it uses, outermost first. An operator counts only if it is outermost.
    const value = (kind, uses = [], more = {}) => ({ kind, uses, ...more });
    const usesOf = (values) => values.flatMap((one) => one.uses);
    const operation = (method, receiver, operands) =>
      receiver.kind === "tensor" ? value("tensor", usesOf(operands), { operator: `Tensor.${method}` }) : value(receiver.kind, usesOf(operands));

    function sequence(closing) {
      const values = [];
      while (at < tokens.length && tokens[at] !== closing) {
        const before = at;
        const next = expression(0);
        if (next && tokens[at] === "=") values.push(assigned(next));
        else if (next) values.push(next);
        if (at === before) at++;
      }
      at++;
      return values;
    }

    function assigned(target) {
      if (target.operator === "Tensor.__getitem__") return { ...target, operator: "Tensor.__setitem__" };
      const isOwn = !target.uses.length || names.own_objects.includes(ownerOf(target.path ?? ""));
      return isOwn ? value("target") : { ...target, kind: "target" };
    }

    function expression(loosest) {
      let left = operand();
      while (left && levels.get(tokens[at]) >= loosest) {
        const symbol = tokens[at++];
        const [method, reflected] = operators[levels.get(symbol)][symbol];
        const right = expression(levels.get(symbol) + 1) ?? value("tensor");
        const isReflected = left.kind === "number" && reflected;
        left = operation(isReflected ? reflected : method, isReflected ? right : left, [left, right]);
      }
      return left;
    }

    function operand() {
      const token = tokens[at] ?? "";
      if (entry(UNARY, token)) {
        at++;
        const inner = expression(operators.length - 1);
        return inner && operation(UNARY[token], inner, [inner]);
      }
      if (entry(CLOSING, token)) {
        at++;
        const inner = sequence(CLOSING[token]);
        return withTrailers(token === "(" && inner.length === 1 ? inner[0] : value("other", usesOf(inner)));
      }
      if (token === "." && /^[a-z_]/i.test(tokens[at + 1] ?? "")) return withTrailers(value("tensor", [], { path: "x" }));
      if (!/^[\w"']/.test(token) || KEYWORDS.has(token)) return undefined;
      at++;
      if (/^\d/.test(token)) return value("number");
      if (/["']$/.test(token)) return withTrailers(value("string"));
      return withTrailers(value(names.foreign.includes(token) && tokens[at] === "." ? "foreign" : "tensor", [], { path: token }));
    }

    function withTrailers(start) {
      let current = start;
      for (;;) {
        if (tokens[at] === "." && /^[a-z_]/i.test(tokens[at + 1] ?? "")) current = member(current, tokens[(at += 2) - 1]);
        else if (tokens[at] === "(") current = called(current, (at++, sequence(")")));
        else if (tokens[at] === "[") current = indexed(current, (at++, sequence("]")));
        else return current;
      }
    }

    function member(owner, name) {
      const path = owner.path && `${owner.path}.${name}`;
      if (owner.kind === "foreign" || owner.kind === "string") return value(owner.kind, owner.uses, { path });
      const holders = [owner.instanceOf, owner.kind === "tensor" && "x"].filter(Boolean);
      const own = path ? [path] : holders.map((holder) => `${holder}.${name}`);
      const uses = [...own, ...(path && isFull(path) ? [] : owner.uses)];
      const isTensor = !givesNoTensor.test(name) && (path || holders.length);
      return value(isTensor ? "tensor" : "other", uses, { path, name });
    }

    function called(callee, given) {
      const name = callee.path ?? "";
      if (name === "super") return value("other", [], { instanceOf: "self" });
      if (ON_TENSORS.has(name) && given.length === 1) return { ...operation(`__${name}__`, given[0], given), kind: "number" };
      if (BUILTINS.has(name)) return value(name === "next" ? "tensor" : "other", usesOf(given));
      const uses = [...(name && !name.includes(".") ? [name] : callee.uses), ...usesOf(given)];
      const givesPair = names.with_indices.includes(callee.name) && given.length > isFull(name);
      return value(givesPair ? "other" : callee.kind, uses, { instanceOf: isClass(name) && !/(Tensor|Variable)$/.test(name) ? name : undefined });
    }

    const indexed = (container, keys) =>
      operation("__getitem__", keys[0]?.kind === "string" ? value("other") : container, [container, ...keys]);

    return (line) => {
      const imported = line.match(/^from ([\w.]+) import \(?(\w+)|^import ([\w.]+)/);
      if (imported) return [imported.slice(1).filter(Boolean).join(".")];
      // `<class 'Tensor'>` is no comparison.
      if (/^<\w/.test(line)) return [];
      const code = line.replace(/^>>> /, "").replace(/^def (\w+).*/, "self.$1").replace(/^class \w+/, "").replace(/^([^\w\s]{1,3})$/, (symbol) => (levels.has(symbol) ? `a ${symbol} b` : `${symbol}a`));
      [tokens, at] = [(code.match(TOKEN) ?? []).slice(0, MOST_TOKENS), 0];
      return sequence().flatMap((one) => (one.operator ? [one.operator, ...one.uses] : one.uses));
    };
  }

  // `top-k` and `train/val split` are words, though they parse.
  function isCode(text) {
    const words = text.replace(/"[^"]*"|'[^']*'|#.*/g, "").split(/\s+/).filter(Boolean);
    const isProse = words.some((word, at) => [word, words[at + 1]].every((one) => /^[a-z]+$/i.test(one ?? "") && !KEYWORDS.has(one)));
    return /\w[([]|\.[a-z_]|^(from [\w.]+ )?import [\w.]+/i.test(text) || (!isProse && !/\p{Script=Han}/u.test(text) && /[=@~*%&|^<>+]|(^|\s)[-/]|^\w\w?[-/]\w\w?$/.test(text));
  }

  return Object.assign((index, hits) => ({ ...nameReader(index, hits), namesIn: lineReader(index), isCode }), { entry, ownerOf, lastPart, isClass, isFull });
})();
