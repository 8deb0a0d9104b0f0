"""What a record may say. The reader, the writer and the JSON Schema all follow these classes.

Strings read from a file are `Located`, and `at` is the offset where a block starts.
"""

from typing import Annotated as Key
from typing import Literal, NamedTuple

from mapdoc.records.fields import INLINE, NO_ENTRIES, Entries, Spelled, Text
from mapdoc.records.probe import Probe

Action = Literal["rewrite", "drop", "unsupported"]
RowDifference = Literal["type", "usage"]
State = Literal["missing", "in-development", "removable"]
LaterUse = Literal[
    "hashed",
    "type-tested",
    "iterated",
    "used-as-index",
    "member-read",
    "changed-in-place",
    "entered-twice",
    "given-data",
    "saved-or-loaded",
    "parameters-listed",
    "moved",
    "called-with-options",
    "seeded",
    "later-use",
]
"""What other code does with a call's result or arguments. `later-use` is any other such use."""
InputKind = Literal[
    "negative",
    "integer",
    "boolean",
    "complex",
    "half",
    "double",
    "mixed",
    "empty",
    "0-d",
    "unbatched",
    "batched",
    "view",
    "tied",
    "ignored",
    "boundary",
    "large",
    "nan",
    "infinite",
    "gradient",
    "pil",
    "image-tensor",
    "not-rgb",
    "fresh-weights",
    "long",
    "numpy-scalar",
    "reused",
    LaterUse,
]
"""A kind of input to a call, or a later use of its result, on which a caveat may depend."""
_ABOUT_INPUTS = (
    "The run-time data that it depends on, any of these. `boolean`, `complex`, `half` and `double` "
    "need one such tensor, and `mixed` two dtypes. A `view` shares memory with another tensor. "
    "`ignored` is labels to ignore, `gradient` a call that is differentiated, and `fresh-weights` "
    "a layer that loads none. `entered-twice` is a result used in a second `with`, `moved` one "
    "used with `.to`, and `called-with-options` one called with more than its input. `given-data` "
    "is a call that is given `.data`. `saved-or-loaded`, `parameters-listed` and `seeded` matter "
    "to a `state_dict`, a list of parameters and a seed. "
    "`integer` is a call that computes with integers alone; indices, masks, counts and class "
    "labels do not count. `large` is values of 30 or more, and `long` over 100,000 elements. "
    "`unbatched` and `batched` have fewer or more dimensions than usual. `reused` is an argument "
    "that is read again. `hashed`, `type-tested`, `member-read` and the like are a result that "
    "later code uses in that way, and `later-use` is any other way."
)
_ABOUT_IF = (
    "Python, over the parameters: when it applies. `'norm' in passed` is true if the call gives "
    "`norm`, even as None, `'dim=' in passed` if it gives `dim` by keyword, and `'*dims' in "
    "passed` if it gives a list item by item. `forward[1]` is the second argument that a layer is "
    "later called with. `not called` is true for an API that is only named."
)
_ABOUT_CONVERT = (
    "Python: Paddle's argument, or else what becomes of `result`. `...` means that a person must "
    "write the call. In `... if dim is None else dim`, an argument that is a variable is taken not "
    "to be None."
)
_ABOUT_SETUP = (
    "Python, in torch: the inputs. Paddle gets equal tensors. Without it, undefined inputs get "
    "small tensors, and the example is skipped if torch rejects them."
)


class Target(NamedTuple):
    """The Paddle API that takes the source API's place."""

    api: Key[str, "Its full name."]
    signature: Key[str | None, "Its parameters in brackets. An attribute has none."] = None
    url: Key[str | None, "Its manual page, or `search`, where the derived link is wrong."] = None
    at: int = 0


class Row(NamedTuple):
    """One row of the parameter table. Its verdict is derived."""

    torch: Key[tuple[str, ...], "The source parameter, or several."] = ()
    paddle: Key[tuple[str, ...], "The Paddle parameter, or several."] = ()
    keyword_alias: Key[bool, "Paddle also accepts the source's name as a keyword."] = False
    same_default: Key[bool, "The defaults are written differently but act alike."] = False
    differs: Key[RowDifference | None, "How the paired parameters differ."] = None
    action: Key[Action | None, "What to do about a parameter that Paddle lacks or alters."] = None
    note: Key[Text | None, "What the parameter does. The glossary's, if left out."] = None
    set: Key[str | None, "Python: what to pass to Paddle when the call passes nothing."] = None
    convert: Key[str | None, _ABOUT_CONVERT] = None
    at: int = 0


class Returns(NamedTuple):
    """The result. With an `action`, it differs from the source's."""

    action: Key[Action | None, "What to do about a result that differs."] = None
    note: Key[Text | None, "What each side returns."] = None
    at: int = 0


class Example(NamedTuple):
    """The same job in both frameworks. Unwritten memory, as from `empty`, is compared by shape."""

    for_: Key[tuple[str, ...], "The parameters that it shows, or `returns`.", Spelled("for")] = ()
    title: Key[Text | None, "A few words on what it shows."] = None
    note: Key[Text | None, "What a reader should know about it."] = None
    setup: Key[str | None, _ABOUT_SETUP] = None
    torch: Key[str | None, "Python: the source's way."] = None
    paddle: Key[str | None, "Python: Paddle's way."] = None
    code: Key[str | None, "Python that is not a pair of halves. It is shown, never run."] = None
    skip: Key[Text | None, "Why it cannot be run on one CPU without a network."] = None
    markdown: Key[bool, "Show it on the Markdown page too, though no row calls for it."] = False
    decisive: Key[
        bool, "On other releases of Paddle, a spelling fails wherever this example does."
    ] = False
    at: int = 0


class Fix(NamedTuple):
    """How to rewrite the converted call so that it avoids a caveat."""

    arguments: Key[Entries, "Python, for each parameter named: what to pass."] = NO_ENTRIES
    call: Key[str | None, "Python: what to call in place of the Paddle API, which is `callee`."] = (
        None
    )
    result: Key[str | None, "Python: what becomes of `result`."] = None

    @property
    def codes(self) -> list[str]:
        return [code for code in (*self.arguments.values(), self.call, self.result) if code]


class Caveat(NamedTuple):
    """A difference in behaviour that the table cannot show."""

    note: Key[Text, "When it applies, what goes wrong, and what to do about it."] = Text("")
    shared: Key[str | None, "The glossary's caveat that gives the keys left out here."] = None
    if_: Key[str | None, _ABOUT_IF, Spelled("if")] = None
    inputs: Key[tuple[InputKind, ...], _ABOUT_INPUTS] = ()
    members: Key[tuple[str, ...], "With `member-read`: the members that meet it, or else any."] = ()
    signs: Key[
        tuple[str, ...],
        "What suggests it in a scanned file: a name, an API, a `'string'` or `def method`. "
        "`*` matches anything.",
    ] = ()
    usual: Key[bool, "Most real programs meet it, so `scan` needs no sign of it."] = False
    namesake: Key[str | None, "The Paddle API that is a tempting but wrong rewrite."] = None
    when: Key[Entries, "Where it holds, such as `device: cpu` or `mode: pir`."] = NO_ENTRIES
    example: Key[Example | None, "Code whose halves give different results."] = None
    fix: Key[Fix | None, "How the converted call avoids it."] = None
    avoided: Key[bool, "The rows already avoid it, and only a copied call meets it."] = False
    unsteady: Key[Text | None, "Why Paddle's result varies between runs or processors."] = None
    remedy: Key[str | None, "Python: Paddle code that agrees with the example's torch half."] = None
    markdown: Key[
        bool | None,
        "Whether the Markdown page lists it. By default, not if all its `inputs` are rare data.",
    ] = None
    at: int = 0

    @property
    def says_torch_lacks_it(self) -> bool:
        return self.when.get("torch") == "absent"

    @property
    def is_aside(self) -> bool:
        """Whether the caveat describes no difference in the converted call itself.

        Such a caveat warns of a tempting but wrong Paddle API, or says that torch lacks the API.
        """
        return bool(self.namesake) or self.says_torch_lacks_it


class Alternative(NamedTuple):
    """Another Paddle API that can do the job."""

    api: Key[str, "Its full name."]
    note: Key[Text | None, "When to prefer it."] = None
    url: Key[str | None, "Its manual page, or `search`, where the derived link is wrong."] = None
    at: int = 0


class RuleHints(NamedTuple):
    """Decisions for the rule that `mapdoc paconvert export` writes."""

    replaces: Key[str | None, "Why the rule should take the place of PaConvert's own."] = None
    assume: Key[Entries, "Python, for each argument that a `set` reads: its value."] = NO_ENTRIES


class Older(NamedTuple):
    """How to write a section's calls for a release of Paddle on which its own do not work."""

    paddle: Key[Target | None, "The Paddle API. Its signature is the section's, if left out."] = (
        None
    )
    recipe: Key[str | None, "Python, over the source's parameters: the whole conversion."] = None
    params: Key[tuple[Row, ...], "Rows that take the place of the section's."] = ()
    note: Key[Text | None, "What else differs, for whoever writes it this way."] = None
    at: int = 0


class Section(NamedTuple):
    """One way to call the source API, and how that call maps."""

    signature: Key[str | None, "The source's parameters in brackets. An attribute has none."] = None
    paddle: Key[Target | None, "The Paddle API. Without one, a recipe takes its place."] = None
    recipe: Key[str | None, "Python, over the source's parameters: the whole conversion."] = None
    composite: Key[bool, "The Paddle API is only one part of a recipe."] = False
    by_keyword: Key[bool, "Positions differ, so arguments must be passed by keyword."] = False
    headline: Key[tuple[str, ...], "Optional parameters that a sensible call passes."] = ()
    prose: Key[Text | None, "Free text, shown after the summary."] = None
    params: Key[tuple[Row, ...], "The parameter table, in the source's order."] = ()
    returns: Key[Returns | None, "The result, where it needs a word."] = None
    examples: Key[tuple[Example, ...], "Conversions."] = ()
    older: Key[tuple[Older, ...], "Spellings for older releases of Paddle, newest first."] = ()
    probe: Key[Probe | None, "Help for `mapdoc verify`, where generic calls do not fit."] = None
    at: int = 0

    @property
    def recipes(self) -> list[str | None]:
        return [self.recipe, *(one.recipe for one in self.older)]


class Record(NamedTuple):
    """How one source API maps to Paddle."""

    api: Key[str, "The source API's full name."]
    number: Key[int | None, "A tracking number, unique in the catalogue."] = None
    category: Key[str | None, "The expected category. Lint fails if the rows give another."] = None
    description: Key[Text | None, "What the API does, in one sentence."] = None
    url: Key[str | None, "Its manual page, or `search`, where the derived link is wrong."] = None
    alias_of: Key[str | None, "The API that this is another name for."] = None
    state: Key[State | None, "Why the API has no mapping."] = None
    reason: Key[Text | None, "The reason for `state`."] = None
    main: Key[Section, INLINE] = Section()
    overloads: Key[tuple[Section, ...], "Further ways to call the API."] = ()
    caveats: Key[tuple[Caveat, ...], "Differences in behaviour."] = ()
    alternatives: Key[tuple[Alternative, ...], "Other Paddle APIs for the job."] = ()
    paconvert: Key[RuleHints | None, "Decisions for the exported PaConvert rule."] = None
    ignore: Key[Entries, "Lint rules that do not apply here, each with the reason."] = NO_ENTRIES

    @property
    def sections(self) -> tuple[Section, ...]:
        return (self.main, *self.overloads)

    @property
    def has_no_counterpart(self) -> bool:
        """Whether the record has a `state` and no recipe, so that no code takes the API's place."""
        return bool(self.state) and not self.main.recipe

    @property
    def is_gone(self) -> bool:
        """Whether the record tells its reader that torch does not have this API."""
        return any(caveat.says_torch_lacks_it for caveat in self.caveats)

    @property
    def examples(self) -> list[Example]:
        """The examples of every section, in order."""
        return [example for section in self.sections for example in section.examples]

    @property
    def all_examples(self) -> list[Example]:
        """The examples of the sections, and then those of the caveats."""
        return self.examples + [caveat.example for caveat in self.caveats if caveat.example]
