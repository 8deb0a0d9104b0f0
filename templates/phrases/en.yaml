mark:
  clause: "; "
  list: ", "
  stop: .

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
  convert: pass `{value}` to Paddle
  moved: its position differs, so pass it by keyword

summary:
  identical: "The call is the same: change the prefix `torch` to `paddle`."
  call-differs: The parameters match, but the call is written differently.
  renamed: Only parameter names differ.
  paddle-more: Paddle has parameters that PyTorch lacks.
  default-differs: The defaults differ for {names}.
  torch-more: PyTorch has parameters that Paddle lacks.
  usage-differs: The usage differs for {names}.
  type-differs: The accepted types differ for {names}.
  return-differs: The two return different things.
  composite: Paddle has no such API; build it from others.
  composite-with-target: Paddle has no direct counterpart; combine it with other calls.
