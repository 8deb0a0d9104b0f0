api: torch.cuda.default_generators
description:
  zh: 每块 GPU 默认的随机数生成器。
  en: The default random generator of each GPU.
state: missing
reason:
  zh: Paddle 没有这个元组；`paddle.Generator(f'gpu:{i}')` 返回的就是第 `i` 块 GPU 默认的生成器。只是保存和恢复状态时，用 `paddle.cuda.get_rng_state` 和 `paddle.cuda.set_rng_state`。
  en: Paddle has no such tuple, but `paddle.Generator(f'gpu:{i}')` returns the default generator of GPU `i`. Only to save and restore its state, use `paddle.cuda.get_rng_state` and `paddle.cuda.set_rng_state`.
