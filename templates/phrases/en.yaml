mark:
  clause: "; "
  list: ", "
  space: " "
  stop: .
  colon: ": "
  and: ", "
  or: " or "

verdict:
  renamed: only the name differs
  keyword-alias: Paddle also accepts `{name}` as a keyword
  torch-only: Paddle has no such parameter
  paddle-only: only Paddle has it
  keep-default: keep its default
  default-differs: the defaults differ
  usage-differs: it is used differently
  type-differs: the types differ
  rewrite: rewrite the call
  drop: drop it
  unsupported: there is no conversion
  set: set it to `{value}` in Paddle
  set-if-left-out: if the argument is left out, pass `{value}`
  convert: pass `{value}` to Paddle
  moved: its position differs, so pass it by keyword
  position-differs: its position in the signature differs
  name-differs: the name differs
  passed-on: passed on as they are

summary:
  identical: "The call is the same: change the prefix `torch` to `paddle`."
  call-differs: The parameters match, but the API has another name.
  other-api: The API has another name in Paddle.
  other-name: It has another name in Paddle.
  same-name: The name is the same, but the call is written differently.
  other-class: The method and its parameters are the same, and only its class differs.
  method-to-function: It is a method in PyTorch and a function in Paddle.
  attribute-to-call: It is an attribute in PyTorch, and must be called in Paddle.
  call-to-attribute: It is called in PyTorch, and is an attribute in Paddle.
  renamed: Only parameter names differ.
  renamed-and-more: Parameter names differ.
  paddle-more: Paddle has parameters that PyTorch lacks.
  default-differs: The defaults differ for {names}.
  torch-more: PyTorch has parameters that Paddle lacks.
  usage-differs: The usage differs for {names}.
  type-differs: The accepted types differ for {names}.
  return-differs: The two return different things.
  composite: Paddle has no such API; build it from others.
  composite-with-target: It is written another way in Paddle.
  identical-method: It is written the same way in Paddle.
  moved: "Positions differ, so pass these by keyword: {names}."
  paired: "{torch} (Paddle's {paddle})"

markdown:
  headings:
    overloads: This API has several overloads.
    table: Parameters
    notes: Notes
    examples: Examples
  torch-half: PyTorch
  paddle-half: Paddle
  torch-inputs: PyTorch makes these inputs, and the Paddle half uses the same data
  same: The same
  same-default: The defaults are written differently, but act alike
  keywords: Paddle also accepts {names} by keyword, so nothing needs renaming.
  as-function: "The method becomes a function: write {torch} as {paddle}."
  built-on: The conversion uses {api}.
  recipe: Write {torch} as {paddle}.
  recipe-below: "Write {torch} as:"
  everyday:
    result: With only the prefix changed, even an everyday call differs. See the list above.
    gradient: The values agree, but the backward pass does not. See the list above.
    failure: With only the prefix changed, even an everyday call can fail. See the list above.
  watch-for: "Watch for:"
  condition: "{lead}: {note}"
  where:
    device: on a {name}
    mode: in {name} mode
    other: for {key} {name}
  modes:
    dynamic: dynamic
    static: static
    pir: PIR
    compiled: compiled
    training: training
  remedy: For example, write {new}.
  remedy-for: For example, change {old} to {new}.
  remedy-below: "Write it like this:"
  same-remedy: The same remedy applies.
  for-example: "For example:"
  shims: "The code on this page uses these definitions:"
  other-shims: Run {command} for the source of {names}, and paste it into your code.
  when:
    ordinary: Even on ordinary input
    gradient: In gradients
    other: with {inputs}
  effect:
    silent: "{when}, the results can differ with no error. Compare the values after porting."
    crash: "{when}, Paddle can crash the process. Avoid such a call."
    error: "{when}, one side can raise where the other does not. Avoid such a call."
    form: "{when}, the result can have another dtype or shape. Check it after porting."
  alternative: You can also use {api}. {note}
  alternative-note: You can also use {api}. {note}
  site: The [full page]({url}) has remedies, more examples, corner cases and what was measured.

upstream-category:
  identical: Change the prefix `torch` to `paddle`. Exceptions are in the note.
  call-differs: The parameters match, but the name or the way to call differs.
  renamed: Only parameter names differ.
  paddle-more: Paddle has further parameters.
  default-differs: A default differs.
  torch-more: PyTorch has further parameters.
  usage-differs: A parameter is used differently.
  type-differs: A parameter accepts other types.
  return-differs: The result differs.
  composite: It is written another way, or from several Paddle APIs.
  removable: Delete the call.
  alias: Another name for an API, and converted as that is.
  missing: Paddle has nothing for it yet.

# What to write. Those with a full stop are sentences, and the rest are clauses of one more.
instruction:
  prefix: Change the prefix `torch` to `paddle`.
  method: It has the same name in Paddle.
  use: Use `{api}`.
  attribute: Use `{api}`, which is an attribute and is not called.
  call: Use `{api}`, which must be called.
  recipe: Write it as shown.
  copy: The call shown needs at most a new prefix. For other arguments, see the Paddle code under the signatures.
  copy-method: The call shown stays as it is. For other arguments, see the Paddle code under the signatures.
  by-value: What to write depends on the arguments. Follow the examples.
  example: Rewrite it as the example does.
  overloads: Write each as shown. Each overload's section below says which arguments need care.
  rewrite-required: rewrite the argument for {names}
  rewrite: if passed, rewrite {names}
  defaults: mind the default of {names}
  added: also pass {names}
  renamed: as a keyword, rename {names}
  new-name: "`{torch}` to `{paddle}`"
  drop: drop {names}
  drop-with-care: before you drop {names}, read the warnings
  lacks: Paddle lacks {names}
  by-keyword: positions differ, so pass arguments by keyword
  order: the signatures differ in order
  returns: the result differs

category:
  identical: Identical
  call-differs: Called differently
  renamed: Parameters renamed
  paddle-more: Paddle has more parameters
  default-differs: Defaults differ
  torch-more: torch has more parameters
  usage-differs: Parameter usage differs
  type-differs: Parameter types differ
  return-differs: Results differ in type
  composite: Built from other APIs
  removable: Removable
  alias: Alias
  missing: Missing in Paddle

standing:
  alias: Another name for `{api}`.
  missing: Paddle has no direct counterpart.
  in-development: Paddle's counterpart is still in development.
  removable: Paddle does not need it; remove it when you migrate.

# The answer to "can I use the Paddle call that is shown, and what must I watch?".
label:
  agrees: Agrees
  raises: Raises in some cases
  cases: Differs in some cases
  differs: Differs in ordinary use
  unverified: Unverified

label-meaning:
  agrees: The Paddle call given for it matched PyTorch in every comparison.
  raises: The only differences measured are cases where one side raises an error.
  cases: With some arguments, data or later uses, the result can differ with no error, or Paddle crashes.
  differs: Even the plain call, on ordinary input, can give another result or fail.
  unverified: Nothing was run, or too little to tell.

# Why one API has its label.
finding:
  agrees: The Paddle call shown matched PyTorch in every comparison.
  lacking: On a CPU, Paddle does not take {dtypes}.
  raises: Every difference that was measured is an error on one side, in the cases below.
  cases:
    silent: In some of the cases below, Paddle gives other values with no error.
    crash: In a case below, Paddle crashes the process or does not finish.
    form: In some of the cases below, Paddle gives another dtype or shape.
    not-run: A difference is described below that no run has measured.
    unexplained: A difference was measured that nobody has explained, so other calls may differ too.
  rest: Outside those cases, the usual calls agreed.
  differs:
    silent: Even the call shown can give other values, with no error.
    crash: Even the call shown can crash the process.
    form: Even the call shown can give another dtype or shape.
    error: Even with the call shown, one side can raise an error where the other does not.
  scope: That was measured {scope}.
  trap: Written another way it can go wrong, as below.

# A difference that no caveat describes.
measured:
  silent: With {inputs}, a call gave other values and no error.
  crash: With {inputs}, a call crashed the process or did not finish.
  form: With {inputs}, a call gave another dtype or shape.
  error: With {inputs}, a call raised an error on one side only.

reason:
  never-run: This mapping has not been run yet.
  stale: The record or a framework has changed since the last run, so its results no longer count.
  not-installed: Not run, because the library was not installed.
  needs-gpu: Not run, because it needs a GPU or another accelerator.
  needs-network: Not run, because it needs a network.
  needs-processes: Not run, because it needs several processes.
  skipped: The record says not to run it.
  no-call: No call was found on which the two sides could be compared.
  example-fails: An example failed to run, so this does not count as verified.
  no-mapping: There is no Paddle code to compare with.
  removed: This version of torch no longer has the API, so only the Paddle code was run.
  examples-only: Its examples ran and agree, but no other call was compared.
  partial: The calls that were compared agree, but a parameter or the gradients were not tried.
  older: Only an earlier mapdoc has compared it. `mapdoc verify` runs it again.

# The same reasons, short enough for an index.
why:
  never-run: not run yet
  stale: out of date
  not-installed: not installed
  needs-gpu: needs an accelerator
  needs-network: needs a network
  needs-processes: needs processes
  skipped: set not to run
  no-call: no call found
  example-fails: an example fails
  no-mapping: no mapping
  removed: removed from torch
  examples-only: examples only
  partial: not all tried
  older: an earlier mapdoc

evidence:
  ran: Run on {device} with torch {torch} and Paddle {paddle}.
  calls: "Calls compared: {count}."
  inherited: The differences were measured for {names}, whose Paddle API this recipe uses.
  examples-only: Only the examples were compared.
  untried: "Parameters not tried: {names}."
  no-gradients: Gradients were not compared.
  caveat-not-run: Not every caveat was run.
  older: These results are from older probes.
  arguments: these arguments
  cpu-only: This says nothing about a GPU.

difference:
  value: Other values
  dtype: Another dtype
  shape: Another shape
  error: One side raises
  crash: One side crashes or hangs

inputs:
  ordinary: ordinary input
  negative: negative numbers
  integer: integers
  boolean: booleans
  complex: complex numbers
  mixed: mixed types
  empty: an empty tensor
  0-d: a 0-d tensor
  tied: ties
  boundary: boundary values
  large: very large values
  nan: NaN
  infinite: infinities
  unbatched: no batch dimension
  half: half precision
  gradient: gradients
  double: double precision
  batched: an extra batch dimension
  view: a view of another tensor
  ignored: ignored labels
  pil: PIL images
  image-tensor: images as tensors
  not-rgb: images without three channels
  fresh-weights: weights that are not loaded
  long: very many elements
  numpy-scalar: a NumPy scalar as an argument
  reused: an argument that is read again
  hashed: use as a dict key or in a set
  type-tested: a later test of its type
  iterated: later iteration
  used-as-index: later use as an index
  member-read: later use of its attributes or methods
  changed-in-place: a later change in place
  entered-twice: a second `with` on the same object
  given-data: a later assignment to `.data`
  saved-or-loaded: saving or loading its state
  parameters-listed: listing its parameters
  moved: a later move to another device or dtype
  called-with-options: further arguments when the object is called
  seeded: a fixed random seed
  later-use: certain later uses of the result

condition:
  if: "if {value}"
  inputs: "with {value}"
  namesake: "if you write {value}"
  equals: "when {name} is {value}"
  passed: "if you pass {value}"
  not-passed: "if you leave out {value}"
  by-keyword: "if you pass {value} by keyword"
  not-by-keyword: "unless you pass {value} by keyword"
  spread: "if you pass {value} as separate arguments"
  not-spread: "unless you pass {value} as separate arguments"
  not-called: if it is named and not called

# A caveat's `when`, as key-value.
where:
  device-cpu: on a CPU
  device-gpu: on a GPU
  mode-compiled: in compiled code
  mode-training: in training
  mode-static: in static mode
  mode-dynamic: in dynamic mode
  mode-pir: under PIR
  torch-absent: torch no longer has it

effect:
  silent: Other values, no error
  crash: Crashes or hangs
  error: Raises
  form: Other dtype or shape
  not-run: Not measured
  unsupported: No conversion
  prefix: Do not just change the prefix
  same-name: Do not keep the same name
  namesake: Wrong rewrite
  mended: Do not copy torch's call
  converted: Rewrite in this case

call:
  "yes": applies
  maybe: may apply
  heading: Caveats that this call meets
  avoids: "Written to avoid this: {note}"
  offer: "In that case, write: "
  page: "Parameters, examples and measurements: mapdoc show {api}"
  repeated: "{api}: the argument for `{name}` is evaluated more than once. Assign it to a variable first."
  dropped: "{api}: the argument for `{name}` is left out, and is no longer evaluated."
  guess: "`{name}` is taken for {api}. If its object is not torch's, leave it as it is."

run:
  agrees: Ran, and both agree
  differs: Ran, and they disagree
  fails: Failed to run
  reproduced: Ran, and shows the difference
  skipped: Not run

shown:
  value: "Ran: other values, no error"
  dtype: "Ran: another dtype"
  shape: "Ran: another shape"
  error: "Ran: one side raises"
  crash: "Ran: one side crashes or hangs"

legend:
  same: same
  renamed: renamed
  differs: default, position or usage differs
  missing: not in Paddle
  extra: only in Paddle

page:
  overload: Overload {number}
  receiver: Pass the method's object as `{name}`.
  manual: Manual
  no-target: No single API does this. See the examples.
  parameters: Parameters
  verdict: Verdict and meaning
  same: The same.
  same-name: The same name.
  exceptions: See the caveats for exceptions.
  as-written: "{category} in how it is written"
  same-default: The defaults are written differently, but act alike.
  default: default
  absent: absent
  returns: Result
  examples: Examples
  result: Result
  caveats: Caveats
  recipe: In Paddle, write
  remedy: Remedy
  remedy-example: The example, mended
  mended: The Paddle code given here already avoids this.
  mended-example: The example shows what happens to a call that is copied from torch, or rewritten in the obvious way.
  shims: Code to paste
  shims-lead: Paddle code on this page uses these definitions. Paste each into your project once.
  needs: Needs pasted code
  copied-along: Uses {names}, which is copied with it
  condition: Flagged when
  evidence: Measured
  more: Details
  markdown: Markdown
  permalink: Permanent link
  dtypes: Accepted dtypes
  dtypes-lead: The inputs were cast to each dtype, and so were any weights.
  accepted: accepted
  rejected: rejected
  alternatives: Alternatives in Paddle
  aliases: Aliases
  related: Related APIs
  guides: "Guides:"
  source: "This page is made from"
  untranslated: Chinese only
  setup: Inputs, which only torch can make (Paddle gets equal tensors)
  pitfalls: Watch out
  more-pitfalls: "{count} more"
  remedy-below: see the caveats below
  see-real: See its parameters and examples

site:
  title: PyTorch → Paddle API map
  made-with: Made with mapdoc
  download: "Download the data:"

llms:
  summary: Which Paddle API takes the place of each PyTorch API, and how the two differ. Each entry gives the Paddle API, the category and one of these labels.
  data: Data
  json: One object for each API, with its converted call, parameters, caveats and examples.

frame:
  skip: Skip to the content
  scheme: Switch between dark and light
  sections: Sections
  trail: You are here
  chapters: Pages of the manual
  copy_code: Copy
  copied: Copied
  copy_script: Copy script
  copy_call: Copy call
  contents: On this page
  heading_link: Link to this heading
  other_language: This page of the manual is in Chinese only.

nav:
  all: All APIs
  categories: Categories
  paddle: From Paddle
  differences: Silent differences
  coverage: Coverage
  manual: Manual

title:
  categories: APIs by category
  paddle: From Paddle back to PyTorch
  differences: Same look, other values
  coverage: Coverage by namespace

search:
  guess: No record has just that, though Paddle may have it. These are guesses.
  mark: Guess
  elsewhere: No record · Search Paddle's manual
  unrecorded: "[name] exists, but has no record yet. Paddle may have it: look for the same name in its manual."
  member: "[name] has no record of its own. The page of [api] says what is known of it."
  reason: "[name] is left out of the catalogue. [reason]"
  paddle: "For [name], see [api], which converts to [target]."
  error: The message alone does not say which API raised it, so these are guesses. Paste the whole traceback, or the line that failed.
  failed: The search index could not be loaded. Reload the page, or browse the list of all APIs.
  label: Search the APIs
  placeholder: Search a name, code, an error or words
  nothing: No record fits, though Paddle may have it. Try the last part of the name, or words for what it does.

home:
  intro: Bring a line of PyTorch, and find the Paddle line and what will differ. Each page says whether it was checked by running.
  versions: For torch {torch} and Paddle {paddle}.
  hint: Type a name such as `F.relu`, a line of code, an error message, a Paddle API, or words for the job.
  records: APIs have a record
  records-more: Filter them by namespace, category and label.
  lookalikes: can silently give other results
  lookalikes-more: No error, another result. Read these first.
  start: Where a port begins
  scan: Find what your code meets. This lists each call to rewrite, with its Paddle code, and each known difference that applies.
  scan-command: mapdoc scan src --lang en
  scanning: Scanning your code
  trace: Run your torch program once, to find the lines that really differ on its data.
  trace-command: mapdoc trace --lang en train.py
  tracing: Tracing a program
  port: Rewrite the calls, load the same weights on both sides, and compare the losses.
  porting: Porting a training script
  look-up: Look up any call above as you go. Copy the Paddle call from its page, and read what to watch out for.
  labels: What the labels mean
  labels-lead: A label is about the Paddle call that an API's page gives, which may be more than torch's call with a new prefix. Both frameworks were run on a CPU, on the same inputs.
  all-coverage: See every namespace

intro:
  all: A label holds only for the versions and the device that the API's page names.
  categories: The category is derived from the parameter table. A mapping gets the last one that fits it.
  paddle: Each Paddle API, and the PyTorch APIs that lead to it.
  differences: With these APIs, ported code can run without an error and give another result. An API's page has the code and the rest, with the versions and the device.
  not-all-run: "Absence from this page is no proof of agreement. Unverified APIs: {count}."
  coverage: This counts the records and torch's public APIs. "Not yet mapped" means that nobody has looked into an API, not that Paddle lacks it.
  coverage-of-records: This counts the records. An API without one has not been looked into, and Paddle may well have it.

lookalikes:
  copied: If you copy torch's call
  plain: Even with the call that the page gives
  ordinary: With certain arguments or uses
  special: On special input only

lookalikes-lead:
  copied: A copy of torch's call, with at most a new prefix, goes wrong with no error. Each page says what to write instead.
  plain: The plain call gives other values on ordinary input. Each note says when, and its page has any fix.
  ordinary: A certain argument, dtype or later use gives other values, or an obvious rewrite does. Each note says which.
  special: These matter if your data can hold NaN, infinities, ties, very large values and the like.

coverage:
  namespace: Namespace
  shares: Shares
  mapped: Mapped
  missing: Not in Paddle
  left-out: Internal, left out
  left-out-heading: Left out of the count ({count})
  unmapped: Not yet mapped
  unmapped-heading: Not yet mapped ({count})
  removable: Removable
  total: Total
  advice: There is no record for this name yet, so Paddle may well have it. Try the same name under `paddle`, or search here for what it does. `mapdoc new NAME` drafts a record.

index:
  api: PyTorch
  category: Category
  label: Label
  wrong-namesake: "Do not use its namesake"
  unsupported: "No conversion:"
  alternatives: "Consider:"
  alternative: as an alternative

filter:
  label: Filter this page
  namespace: Namespace
  category: Category
  since: Oldest Paddle
  unsupported: Lacks a conversion
  nothing: No API on this page fits.
  no-all-clear: No API on this page fits. That does not mean that it agrees, as it may differ in another way or be unverified.
  everywhere: Look among all APIs

meaning:
  call-differs: The parameters match, but the name or the form of the call differs.
  renamed: The parameters pair up, under other names.
  paddle-more: Paddle has further parameters, whose defaults usually do.
  default-differs: A parameter that is left out takes another value.
  torch-more: Paddle lacks some parameters. Drop or rewrite them.
  usage-differs: A paired parameter means something else, or is written otherwise.
  type-differs: A paired parameter takes other types.
  return-differs: The two return different things.
  composite: It takes several Paddle calls.
  removable: Delete the call when you migrate.
  alias: Another name for an API, with the same mapping.
  missing: Paddle is known to lack it, or is still developing it.
  identical: Change the prefix `torch` to `paddle`. A method stays as it is.

scan:
  title: Porting report
  summary: 'Files read: {files}. Uses of torch: {uses}, of which {prefix_only} need at most a new prefix, and {guesses} rest on a guess at a type.'
  unread: 'Files not read, or read in part: {count}.'
  verdict:
    grave: A silent error or a crash applies.
    unread: The scan is incomplete, so a silent error or a crash may apply.
    none: No silent error or crash is known to apply once the calls are rewritten as shown.
  heading:
    grave: Silent errors and crashes
    certain: Other differences that apply
    by-hand: Calls to write by hand
    absent: No counterpart
    rewrites: Calls to rewrite
    possible: To check, as they depend on your data
    quiet: Caveats that nothing in the file suggests
    files: By file
    shims: Code to paste
    unchecked: Not read, or unverified
  effect:
    silent: silent
    crash: crash
    error: raises
    form: dtype or shape
    not-run: not run
  more: … and {count} more
  entries: 'Causes: {count}'
  no-record: There is no record of it.
  unverified: '[{label}] {meaning} That holds for: '
  lacking-dtype: On a CPU, Paddle raises here for `{dtype}`. Compute in another dtype and cast back.
  guess: (if this is a torch object)
  repeated: (evaluates `{name}` more than once)
  dropped: (leaves out `{name}`)
  unconverted: (still holds what may be `{name}`, unconverted)
  left-out: 'Warnings left out, as nothing in the file suggests them: {count}. `mapdoc trace` tests your program on its own data, and `--all` lists them.'
  folder: 'Paths are in '
  contents: Contents
  part: Part
  groups: Causes or APIs
  places: Places
  show-places: 'Places: {count}'
  show-code: Paste this once, at the top of a file that needs it
  avoids-grave: avoids a silent error or a crash
  file-grave: 'silent errors and crashes: {count}'
  maybe: 'to check: {label}'
  hints: Examples and remedies
  remedy-lead: 'A remedy, shown on an example:'
  # These take the place of `by-hand`, whose wording points to the examples on a page.
  by-hand:
    no-recipe: No edit fits this use, so write it by hand.
    returns: Paddle returns something else, so the code that uses the result must change.
    rewrite: '`{name}` must be rewritten by hand.'
  guessed-class: This name comes by `import *`. If it is `{name}`, import it from torch and scan again.

trace:
  title: Trace report
  summary: 'Calls seen: {calls}. Distinct calls compared in both frameworks, on a CPU: {replayed}. Places compared: {places}.'
  verdict:
    differs: 'Places that differ: {count}. With a silent error or a crash: {grave}.'
    none: 'No difference in the calls compared on a CPU ({count}).'
    nothing: Nothing was compared, so this says nothing about the program.
  not-replayed: 'Places with calls that were not replayed: {count}.'
  version: This run had {library} {found}, and the catalogue was measured with {expected}.
  release: Calls were replayed on Paddle {found}, as `mapdoc scan --paddle` writes them for {release}. The caveats describe the catalogue's release, so a new difference may be peculiar to yours.
  ending:
    failed: The program failed with exit status {status}, so later code did not run.
    signal: The program was ended by signal {status}, so later code did not run.
    interrupted: The program was interrupted, so later code did not run.
    time-limit: The program was stopped at the time limit, so later code did not run.
  heading:
    new: New differences
    unseen: Not seen, or not replayed
  unexplained: No caveat in the catalogue explains this difference.
  differs: 'What differs: {parts}.'
  part:
    result: the result
    gradient: the gradient of {name}
    argument: the argument {name} after the call
    buffer: the change in the buffer {name}
    update: the update of the parameters
    base: the tensor that another name sees
    shared: the other tensor, once one of the two is filled in place
    backward: the backward pass
  used-at: It was used at {place}.
  read-at: The other name was read at {place}.
  no-fix: No fixed call agreed on the recorded data.
  fixed: 'This agreed on the recorded data: '
  fixed-like: 'This agreed on the recorded data; put each of your own arguments in a variable, and use those: '
  script: 'This script shows the difference at {place}, with made-up data:'
  no-script: Made-up data did not show the difference at {place}, so there is no script.
  skipped:
    no-record: 'The API has no record:'
    no-conversion: 'The record gives no Paddle call for it:'
    needs-paddle: 'No conversion is known to work on your Paddle. Each needs the release named:'
    side-effects: 'A replay would have side effects:'
    argument: 'An argument cannot be recorded, such as a function or a sparse or meta tensor:'
    too-large: 'The arguments are too large to record:'
    no-room: 'The limit on recorded data was reached:'
    torch-rejects: 'torch refuses the call outside the program, as it may without autocast or with a smaller batch:'
    not-compared: 'The result holds nothing to compare:'
    unknown-layer: "The object's construction was not seen:"
    stopped: 'The replay was interrupted:'
    failed: 'mapdoc itself failed:'
  remark:
    gpu: GPU tensors were copied to the CPU. That path of mapdoc has not been tested.
    autocast: Calls under autocast were replayed without it.
    compile: '`torch.compile` was turned off, so the program ran eagerly.'
    shapes: Some lines met more than eight shapes. Of the later ones, only calls of a new kind were compared.
    processes: The program started other processes, whose calls were not seen. If they are DataLoader workers, `num_workers=0` shows them.
    tracer-replaced: A debugger or a coverage tool took over, and layers were not seen after that.
    no-torch: No call of torch was seen.
  cut-down: 'Calls that were replayed with a smaller batch: {count}.'
  never-seen: A trace never sees code that did not run, other threads and processes, hooks and custom backward passes, schedulers, `torch.Tensor(…)`, memory shared with NumPy, the reading of attributes, or fresh weights and seeds. For those, see `mapdoc scan`.

release:
  since: since {release}
  works: Works on {releases}.
  fails: Fails on {releases}.
  unknown: Not tried on {releases}.
  newer: Newer releases are unmeasured.
  keywords: 'On {releases}, these keywords fail: {names}.'
  renamed: '`{keyword}` (write `{native}=`)'
  needs: '{call} needs Paddle {release} or later (tried on {tried}).'
  write: On {releases}, write {code}.
  look-up: For {releases}, see {code}.
  untried: This call was not tried on Paddle {release}.
  chosen: Converted calls are for Paddle {release}. Labels, notes, caveats, tables and examples are those of the catalogue's release. Only a CPU was tried, without gradients, and before 3.2 a GPU is called `gpu`, not `cuda`.

by-hand:
  needs-paddle: It needs Paddle {name}; no conversion is known to work on yours.
  newer-paddle: It fails on this release, which is newer than the catalogue's.
  missing: Paddle has no counterpart.
  removable: Paddle needs no such call; delete it.
  no-record: '`{name}` has no record.'
  no-recipe: No one expression converts it; follow the examples.
  returns: Paddle returns something else; follow the examples.
  mismatch: The call fits none of the signatures in the record.
  overload: The arguments do not show which overload is meant, and the overloads convert differently.
  unpacked: Arguments that are unpacked with `*` or `**` may need rewriting.
  unsupported: Paddle has nothing for `{name}`.
  rewrite: '`{name}` must be rewritten by hand; follow the examples.'
  value: The record's conversion does not cover these argument values.
  paddle-needs: Paddle requires `{name}`, and the call does not settle it.
  too-long: The conversion uses `{name}` more than once, so put it in a variable first.
  inner: It holds a use of `{name}`, which must be written by hand.
  handed-on: It becomes `{name}`, but its arguments change too. Convert each call that reaches it, also through `partial` or `super()`.
  not-a-type: Used as a type in this way, `{name}` would raise.
  assigned: It is assigned to, and Paddle's counterpart can only be read.
  guess: Nothing shows that this is `{name}`. If it is, annotate the object's type and scan again.
  several: This may be `{name}` or something else, so no one edit fits.
  too-large: The expression is too large or intricate to write out; put a part of it in a variable first.
  shadowed: The conversion uses `{name}`, which means something else here. Rename yours and scan again.
  needs-import: The conversion needs `{name}`. Add that and scan again.
