api: torch.seed
description:
  zh: 用不确定的随机数重设全局种子，并返回这个种子。
  en: Reseeds the global generator with a non-deterministic number, and returns that seed.
signature: ()
paddle:
  api: paddle.compat.seed
  signature: ()
examples:
  - torch: seed = torch.seed()
    paddle: seed = paddle.compat.seed()
    skip:
      zh: 种子每次都不同，无法比较。
      en: The seed differs every time, so it cannot be compared.
  - torch: result = torch.seed() == torch.initial_seed()
    paddle: result = paddle.compat.seed() == paddle.get_rng_state('cpu')[0].current_seed()
    title:
      zh: 返回值就是新的种子
      en: What it returns is the new seed
caveats:
  - note:
      zh: 同名的 `paddle.seed` 对应的是 `torch.manual_seed`，不传种子会报错；请使用 `paddle.compat.seed`。
      en: '`paddle.seed`, despite its name, corresponds to `torch.manual_seed` and raises without a seed; use `paddle.compat.seed`.'
    namesake: paddle.seed
    example:
      torch: result = torch.seed() >= 0
      paddle: result = paddle.seed() >= 0
    remedy: result = paddle.compat.seed() >= 0
