api: torch.Tensor.put_
description:
  zh: 把输入看作一维，在给定的下标处写入或累加，直接修改原 Tensor。
  en: Writes or adds values at indices into the flattened input, in place.
signature: (index, source, accumulate=False)
recipe: paddle.assign(paddle.index_put(self.flatten(), (index.flatten(),), source.flatten(), accumulate).reshape(self.shape), self)
prose:
  zh: 先展平，再用 `paddle.index_put` 写入；`accumulate` 原样传给它。
  en: Flatten, then write with `paddle.index_put`, passing `accumulate` on to it.
examples:
  - setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      index = torch.tensor([1, 6])
      source = torch.tensor([-1.0, -2.0])
    torch: result = x.put_(index, source)
    paddle: |-
      flat = paddle.index_put(x.flatten(), (index.flatten(),), source.flatten())
      result = paddle.assign(flat.reshape(x.shape), x)
  - title:
      zh: 累加
      en: Accumulating
    setup: |-
      x = torch.arange(12.0).reshape(3, 4)
      index = torch.tensor([1, 6])
      source = torch.tensor([-1.0, -2.0])
    torch: result = x.put_(index, source, accumulate=True)
    paddle: |-
      flat = paddle.index_put(x.flatten(), (index.flatten(),), source.flatten(), accumulate=True)
      paddle.assign(flat.reshape(x.shape), x)
      result = x
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        x[1:3].put_(torch.tensor([0]), torch.tensor([2.0]))
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.assign(paddle.index_put(x[1:3].flatten(), (paddle.tensor([0]).flatten(),), paddle.tensor([2.0]).flatten(), False).reshape(x[1:3].shape), x[1:3])
        x.sum().backward()
        result = w.grad
