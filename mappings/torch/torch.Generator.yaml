api: torch.Generator
description:
  zh: 创建随机数生成器，它有独立于全局种子的状态。
  en: Creates a random generator whose state is separate from the global seed.
signature: (device=None)
paddle:
  api: paddle.Generator
  signature: (device=None)
params:
  - torch: device
    paddle: device
    note:
      zh: 生成器为哪个设备产生随机数。
      en: The device that the generator draws for.
examples:
  - torch: result = torch.Generator().manual_seed(7).initial_seed()
    paddle: result = paddle.Generator().manual_seed(7).initial_seed()
  - title:
      zh: 用单独的种子抽样，不扰动全局状态
      en: Drawing with a seed of its own, leaving the global state alone
    torch: |-
      def draw(seed):
          return torch.rand(3, generator=torch.Generator().manual_seed(seed))

      torch.manual_seed(1)
      result = torch.equal(draw(7), draw(7)), torch.initial_seed()
    paddle: |-
      def draw(seed):
          saved = paddle.get_rng_state()
          paddle.seed(seed)
          sample = paddle.rand([3])
          paddle.set_rng_state(saved)
          return sample

      paddle.seed(1)
      result = bool(paddle.equal_all(draw(7), draw(7))), paddle.random.initial_seed()
probe:
  skip:
    zh: 生成器对象本身无法比较，见示例。
    en: Generator objects cannot be compared; see the examples.
caveats:
  - note:
      zh: '`paddle.Generator()` 返回的就是该设备的全局生成器：给它设种子会重置整个程序的随机数，两个生成器也互不独立。'
      en: '`paddle.Generator()` returns the device’s global generator: seeding it resets the whole program’s random numbers, and two generators are not independent.'
    inputs: [seeded]
    example:
      torch: |-
        a, b = torch.Generator(), torch.Generator()
        a.manual_seed(1)
        b.manual_seed(2)
        result = a.initial_seed()
      paddle: |-
        a, b = paddle.Generator(), paddle.Generator()
        a.manual_seed(1)
        b.manual_seed(2)
        result = a.initial_seed()
  - note:
      zh: 把它作为 `generator` 传给 `paddle.rand` 等采样函数时 Paddle 会报错，这些函数不接受它。
      en: Passing it as `generator` to a sampling function such as `paddle.rand` raises, as they have no such parameter.
    inputs: [later-use]
    usual: true
    example:
      torch: result = torch.rand(3, generator=torch.Generator())
      paddle: result = paddle.rand(3, generator=paddle.Generator())
