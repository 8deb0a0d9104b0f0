api: torch.cuda.manual_seed
description:
  zh: 设置当前 GPU 的随机种子。
  en: Seeds the current GPU's random number generator.
signature: (seed)
paddle:
  api: paddle.cuda.manual_seed
  signature: (seed)
params:
  - torch: seed
    paddle: seed
    note:
      zh: 作为种子的整数。
      en: The integer to seed with.
