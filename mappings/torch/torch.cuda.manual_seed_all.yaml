api: torch.cuda.manual_seed_all
description:
  zh: 设置所有 GPU 的随机种子。
  en: Seeds every GPU's random number generator.
signature: (seed)
paddle:
  api: paddle.cuda.manual_seed_all
  signature: (seed)
params:
  - torch: seed
    paddle: seed
    note:
      zh: 作为种子的整数。
      en: The integer to seed with.
caveats:
  - note:
      zh: Paddle 调用的是 `paddle.seed`，CPU 的生成器也会被重置。
      en: Paddle calls `paddle.seed`, which reseeds the CPU's generator too.
    inputs: [later-use]
