api: torch.cuda.default_generators
description:
  zh: 每块 GPU 默认的随机数生成器。
  en: The default random generator of each GPU.
state: missing
reason:
  zh: Paddle 不公开每块 GPU 的生成器。用 `paddle.cuda.manual_seed` 设种子，用 `paddle.cuda.get_rng_state` 和 `paddle.cuda.set_rng_state` 保存和恢复。
  en: Paddle does not expose each GPU's generator. Seed with `paddle.cuda.manual_seed`, and save and restore with `paddle.cuda.get_rng_state` and `paddle.cuda.set_rng_state`.
