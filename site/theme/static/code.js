// Finds the APIs that a line of code uses, and the search hit for each. `mapdoc show` reads a line in the
// same way, with `typed_line.py` and `names.py`; keep the two in step.
const mapdocCode = (() => {
  const TOKEN = /(?:\b[rbf])?(?:"[^"]*"|'[^']*')|#.*|\d[\w.]*|\w+|->|[-+*/%&|^<>=!]=|(?:\*\*|\/\/|<<|>>)=?|\S/g;
  const CLOSING = { "(": ")", "[": "]", "{": "}" };
  const MOST_TOKENS = 300;

  // A safe lookup: a query such as `constructor` must not find what objects inherit.
  const entry = (table, key) => (table && Object.hasOwn(table, key) ? table[key] : undefined);
  const headOf = (name) => name.split(".")[0];
  const ownerOf = (name) => name.slice(0, Math.max(name.lastIndexOf("."), 0));
  const lastPart = (name) => name.slice(name.lastIndexOf(".") + 1);
  const isClass = (name) => /^[A-Z]/.test(lastPart(name));
  // Whether a name starts with its library's name.
  const isFull = (name) => /^(paddle|torch|torchvision|torchaudio)\./.test(name);

  // Returns the functions that look up a name as it is written in code.
  function nameReader({ names, leads, lacking }, hits) {
    const byName = new Map(hits.map((hit) => [hit.name, hit]));
    const namespaces = Object.entries(names.paddle_namespaces);
    // The hit for a name that has no record of its own: a Paddle name, or another spelling of a torch name.
    const lead = (name) => hits[entry(entry(leads, ownerOf(name)), lastPart(name))];
    // The name with its namespace replaced by the first pair that fits, as a list of one or none.
    const withNamespaceReplaced = (name, pairs) => pairs.filter(([old]) => name.startsWith(`${old}.`)).slice(0, 1).map(([old, to]) => to + name.slice(old.length));
    // The torch name that differs from a Paddle name only in its namespace.
    const namesake = (name) => withNamespaceReplaced(name, namespaces.map(([torch, paddle]) => [paddle, torch]))[0];

    // The API and, for a member of a class, the same member of the base class.
    function withInherited(api) {
      const owner = ownerOf(api);
      const base = isClass(owner) && (entry(names.bases, owner) ?? entry(names.bases, ownerOf(owner)));
      return base ? [api, `${base}.${lastPart(api)}`] : [api];
    }

    // The full names that `F.relu` or `x.view` may stand for, likeliest first. `homes` are the namespaces to
    // try for a bare name. It mirrors `typed_apis` in `names.py`.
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

    // The hit for a torch or Paddle name, if there is one. It mirrors `_api_named` in `lookup.py`.
    function hitNamed(name) {
      if (headOf(name) === "paddle") return lead(name) ?? (namesake(name) && hitNamed(namesake(name)));
      const apis = possibleApis(name);
      const readings = name.startsWith("torch") ? [] : apis.flatMap((api) => withNamespaceReplaced(api, namespaces));
      return apis.map((api) => byName.get(api) ?? lead(api)).find(Boolean) ?? readings.map(lead).find(Boolean);
    }

    // The hit for the module or class that contains a name, if Paddle lacks that module or class.
    function enclosing(name) {
      let api = possibleApis(name)[0] ?? "";
      while ((api = ownerOf(api))) if (byName.has(api)) return lacking.includes(byName.get(api).place) ? byName.get(api) : undefined;
    }

    return { possibleApis, hitNamed, namesake, enclosing, byName };
  }

  // Returns a function that lists the names a line uses, outermost first. The parser is lenient: it accepts
  // an unfinished line, and skips what it does not know.
  function lineReader({ names, syntax: { operators, signs, builtins, keywords }, noTensor, lowerCaseClasses }) {
    const levels = new Map(operators.flatMap((symbols, level) => Object.keys(symbols).map((symbol) => [symbol, level])));
    const givesNoTensor = new RegExp(`^(?:${noTensor.join("|").replaceAll("*", ".*").replaceAll("?", ".")})$`);
    let tokens, at;

    // A parsed expression. `kind` guesses its type, and `uses` lists its names, outermost first. `more` may
    // give `path`, its dotted name, and `operator`, the tensor method of its outermost operator.
    const value = (kind, uses = [], more = {}) => ({ kind, uses, ...more });
    const usesOf = (values) => values.flatMap((one) => one.uses);
    const isCallResult = (one) => one.isCall || one.givesWay;
    // What is indexed is no tensor if the key is a string, or if it is a generic type such as `List`.
    const indexedValue = (container, key) => (key?.kind === "string" || names.generics.includes(container.path) ? value("other") : container);

    // The value of an operator. With `givesWay` the operator is listed after the names in its operands, as by
    // `operator_gives_way` in `typed_line.py`.
    function operation(method, receiver, operands, givesWay) {
      return value(receiver.kind, usesOf(operands), { operator: receiver.kind === "tensor" && `Tensor.${method}`, givesWay });
    }

    // Parses expressions up to the `closing` bracket, or to the end of the line.
    function sequence(closing) {
      const values = [];
      while (at < tokens.length && tokens[at] !== closing) {
        // Skip a loop's `in`, which is no operator.
        if (tokens[at] === "for") at = tokens.indexOf("in", at) + 1 || tokens.length;
        const before = at;
        const next = expression(0);
        if (next && tokens[at] === "=") values.push(assigned(next));
        else if (next) values.push(next);
        if (at === before) at++;
      }
      at++;
      return values;
    }

    // The left side of `=`. A plain variable, or an attribute of `self`, names no API.
    function assigned(target) {
      if (target.operator === "Tensor.__getitem__") return { ...target, operator: "Tensor.__setitem__", givesWay: false };
      const isOwn = !target.uses.length || names.own_objects.includes(ownerOf(target.path ?? ""));
      return isOwn ? value("target") : { ...target, kind: "target" };
    }

    // Parses binary operators whose precedence level is `loosest` or tighter.
    function expression(loosest) {
      let left = operand();
      while (left && levels.get(tokens[at]) >= loosest) {
        const symbol = tokens[at++];
        const [method, reflected] = operators[levels.get(symbol)][symbol];
        const right = expression(levels.get(symbol) + 1) ?? value("tensor");
        const [name, receiver] = symbol === "in" ? [method, indexedValue(right, left)] : left.kind === "number" && reflected ? [reflected, right] : [method, left];
        left = operation(name, receiver, [left, right], symbol === "in");
      }
      return left;
    }

    function operand() {
      const token = tokens[at] ?? "";
      if (entry(signs, token)) {
        at++;
        const inner = expression(operators.length - 1);
        return inner && operation(signs[token], inner, [inner], isCallResult(inner));
      }
      if (entry(CLOSING, token)) {
        at++;
        const inner = sequence(CLOSING[token]);
        return withTrailers(token === "(" && inner.length === 1 ? inner[0] : value("other", usesOf(inner)));
      }
      if (token === "." && /^[a-z_]/i.test(tokens[at + 1] ?? "")) return withTrailers(value("tensor", [], { path: "x" }));
      if (!/^[\w"']/.test(token) || keywords.includes(token)) return undefined;
      at++;
      if (/^\d/.test(token)) return value("number");
      if (/["']$/.test(token)) return withTrailers(value("string"));
      return withTrailers(value(names.foreign.includes(token) && tokens[at] === "." ? "foreign" : "tensor", [], { path: token }));
    }

    // Applies each `.name`, `(…)` and `[…]` that follows a value.
    function withTrailers(start) {
      let current = start;
      for (;;) {
        if (tokens[at] === "." && /^[a-z_]/i.test(tokens[at + 1] ?? "")) current = member(current, tokens[(at += 2) - 1]);
        else if (tokens[at] === "(") current = { ...callValue(current, (at++, sequence(")"))), isCall: true };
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

    function callValue(callee, given) {
      const name = callee.path ?? "";
      if (name === "super") return value("other", [], { instanceOf: "self" });
      const method = entry(builtins, name);
      if (method && given.length === 1) return { ...operation(method, given[0], given, isCallResult(given[0])), kind: "number" };
      if (method !== undefined) return value(name === "next" ? "tensor" : "other", usesOf(given));
      const uses = [...(name && !name.includes(".") ? [name] : callee.uses), ...usesOf(given)];
      const givesPair = names.with_indices.includes(callee.name) && given.length > isFull(name);
      const instanceOf = (isClass(name) && !/(Tensor|Variable)$/.test(name)) || lowerCaseClasses.includes(name) ? name : undefined;
      return value(givesPair ? "other" : callee.kind, uses, { instanceOf });
    }

    const indexed = (container, keys) => operation("__getitem__", indexedValue(container, keys[0]), [container, ...keys], isCallResult(container));

    // Makes a fragment parseable: `def f` becomes `self.f`, `class` keeps only its bases, and a lone operator
    // gets operands.
    const completed = (line) =>
      line
        .replace(/^def (\w+).*/, "self.$1")
        .replace(/^class \w+/, "")
        .replace(/^[^\w\s]{1,3}$/, (symbol) => (levels.has(symbol) ? `a ${symbol} b` : `${symbol}a`));

    return (line) => {
      const imported = line.match(/^from ([\w.]+) import \(?(\w+)|^import ([\w.]+)/);
      if (imported) return [imported.slice(1).filter(Boolean).join(".")];
      // `<class 'Tensor'>` is no comparison.
      if (/^<\w/.test(line)) return [];
      [tokens, at] = [(completed(line).replace(/\bnot in\b/g, "in").match(TOKEN) ?? []).slice(0, MOST_TOKENS), 0];
      return sequence().flatMap(({ operator, uses, givesWay }) => (givesWay ? [...uses, operator] : [operator, ...uses]).filter(Boolean));
    };
  }

  // Whether a query is code. `top-k`, `train/val split` and `nan in tensor` parse, but are words.
  function isCode(text, keywords) {
    const hasCallOrName = /\w[([]|\.[a-z_]|^(from [\w.]+ )?import [\w.]+/i.test(text);
    const isHeader = /^(if|for|while|with) .*:$/.test(text);
    const isMembership = /^(\w+ not in \w+|\w in \w+|\w+ in [a-z]|\d[\d.]* in \w+)$/.test(text);
    const hasOperator = /[=@~*%&|^<>+]|(^|\s)[-/]|^\w\w?[-/]\w\w?$/.test(text);
    const words = text.replace(/"[^"]*"|'[^']*'|#.*/g, "").split(/\s+/).filter(Boolean);
    const isPlain = (word = "") => /^[a-z]+$/i.test(word) && !keywords.includes(word);
    const isProse = /\p{Script=Han}/u.test(text) || words.some((word, at) => isPlain(word) && isPlain(words[at + 1]));
    return hasCallOrName || isHeader || isMembership || (hasOperator && !isProse);
  }

  const reader = (index, hits) => ({
    ...nameReader(index, hits),
    namesIn: lineReader(index),
    isCode: (text) => isCode(text, index.syntax.keywords),
  });
  return Object.assign(reader, { entry, ownerOf, lastPart, isClass, isFull });
})();
