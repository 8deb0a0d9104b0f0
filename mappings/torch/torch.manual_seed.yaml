api: torch.manual_seed
description:
  zh: 设置全局随机种子，使之后的随机结果可以复现。
  en: Sets the global random seed, so that later random results can be reproduced.
signature: (seed)
paddle:
  api: paddle.manual_seed
  signature: (seed)
params:
  - torch: seed
    paddle: seed
    note:
      zh: 作为种子的整数。
      en: The integer to seed with.
examples:
  - torch: |-
      torch.manual_seed(42)
      first = torch.rand(3)
      torch.manual_seed(42)
      result = bool((torch.rand(3) == first).all())
    paddle: |-
      paddle.manual_seed(42)
      first = paddle.rand(3)
      paddle.manual_seed(42)
      result = bool((paddle.rand(3) == first).all())
older:
  - paddle:
      api: paddle.seed
caveats:
  - shared: other_random_numbers
    example:
      torch: |-
        torch.manual_seed(42)
        result = torch.rand(3).tolist()
      paddle: |-
        paddle.manual_seed(42)
        result = paddle.rand(3).tolist()
  - note:
      zh: 种子为负数时，Paddle 会报错。
      en: Paddle raises on a negative seed.
    if: seed < 0
    fix: {arguments: {seed: seed % 2**64}}
    example:
      torch: result = torch.manual_seed(-1).initial_seed()
      paddle: result = paddle.manual_seed(-1).initial_seed()
alternatives:
  - api: paddle.seed
    note:
      zh: Paddle 代码中惯用的名字，作用相同。
      en: The usual name in Paddle code, with the same effect.
