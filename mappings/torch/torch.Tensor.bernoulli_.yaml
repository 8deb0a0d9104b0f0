api: torch.Tensor.bernoulli_
description:
  zh: 就地填入按给定概率抽取的 0 或 1。
  en: Fills the tensor in place with 0 or 1, drawn with a given probability.
signature: (p=0.5, *, generator=None)
paddle:
  api: paddle.Tensor.bernoulli_
  signature: (p=0.5, name=None)
params:
  - torch: p
    paddle: p
    note:
      zh: 取 1 的概率，可以是数或 Tensor。
      en: The probability of 1; a number or a tensor.
  - torch: generator
caveats:
  - note:
      zh: Tensor 是整数或布尔类型时 Paddle 会报错。先用浮点类型采样，再转换类型。
      en: On an integer or boolean tensor Paddle raises. Draw floats, and cast them.
    inputs: [integer, boolean]
    example:
      setup: mask = torch.zeros(4, dtype=torch.bool)
      torch: result = mask.bernoulli_(0.5)
      paddle: result = mask.bernoulli_(0.5)
    remedy: |-
      mask[...] = paddle.rand(mask.shape) < 0.5
      result = mask
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].bernoulli_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].bernoulli_()
        x.sum().backward()
        result = w.grad
