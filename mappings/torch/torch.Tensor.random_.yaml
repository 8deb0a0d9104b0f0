api: torch.Tensor.random_
description:
  zh: 就地填入均匀抽取的整数。
  en: Fills the tensor in place with uniformly drawn integers.
signature: (from=0, to=None, *, generator=None)
paddle:
  api: paddle.Tensor.random_
  signature: (from_=0, to=None, *, generator=None)
params:
  - torch: from
    paddle: from_
    note:
      zh: 可取到的最小整数；只传一个界时它被当作上界，下界为 0。
      en: The lowest integer that can be drawn; a single bound is taken as the upper one, with 0 as the lower.
  - torch: to
    paddle: to
    note:
      zh: 取值的上界，本身取不到；不指定时由数据类型决定。
      en: The upper bound, which is never drawn; set by the dtype if left out.
  - torch: generator
    paddle: generator
    note:
      zh: 采样所用的随机数生成器；Paddle 接受它却不使用，总是从全局生成器抽取。
      en: The generator to draw from; Paddle accepts it but always draws from the global one.
examples:
  - setup: x = torch.zeros(2, 3)
    torch: result = x.random_(5)
    paddle: result = x.random_(5)
  - setup: x = torch.zeros(2, 3)
    torch: result = x.random_(2, 5)
    paddle: result = x.random_(2, 5)
probe:
  calls:
    - sample(4).random_(0, 5)
  inputs:
    from: '1'
    to: '5'
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].random_()
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        x[1:3].random_()
        x.sum().backward()
        result = w.grad
