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
      zh: 之后在 CPU 上取随机数时，Paddle 的序列也被重置了：它调用的是 `paddle.seed`。只想给当前 GPU 设种子时，用 `paddle.cuda.manual_seed`。
      en: Where numbers are later drawn on the CPU, Paddle has restarted those too, as it calls `paddle.seed`. To seed only the current GPU, use `paddle.cuda.manual_seed`.
    inputs: [seeded]
