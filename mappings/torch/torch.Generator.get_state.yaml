api: torch.Generator.get_state
description:
  zh: 返回生成器的状态。
  en: Returns the generator's state.
state: missing
reason:
  zh: Paddle 的随机函数不接受生成器，只有全局的随机状态。用 `paddle.seed` 设种子，用 `paddle.get_rng_state` 和 `paddle.set_rng_state` 保存和恢复；需要独立的随机数序列时，用 `numpy.random.default_rng`。`paddle.Generator()` 返回的是全局生成器，对它的改动会影响整个程序。
  en: Paddle's random functions take no generator, only the global state. Seed it with `paddle.seed`, and save and restore it with `paddle.get_rng_state` and `paddle.set_rng_state`; for a separate stream of numbers, use `numpy.random.default_rng`. `paddle.Generator()` returns the global generator, so a change to it affects the whole program.
signature: ()
