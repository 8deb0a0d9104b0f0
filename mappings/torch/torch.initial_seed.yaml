api: torch.initial_seed
description:
  zh: 返回全局随机数生成器最近一次设置的种子。
  en: Returns the seed last given to the global random generator.
signature: ()
paddle:
  api: paddle.random.initial_seed
  signature: ()
examples:
  - torch: |-
      torch.manual_seed(42)
      result = torch.initial_seed()
    paddle: |-
      paddle.seed(42)
      result = paddle.random.initial_seed()
