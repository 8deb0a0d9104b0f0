api: torch._assert
description:
  zh: 可以被符号追踪的 `assert`。
  en: An `assert` that symbolic tracing can follow.
signature: (condition, message)
recipe: assert_that(condition, message)
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: |-
      try:
          torch._assert(x.sum() < 0, 'the sum must be negative')
      except AssertionError as error:
          result = str(error)
    paddle: |-
      try:
          assert x.sum() < 0, 'the sum must be negative'
      except AssertionError as error:
          result = str(error)
