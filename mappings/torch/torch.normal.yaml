api: torch.normal
description:
  zh: 按给定的均值和标准差从正态分布抽样。
  en: Draws from normal distributions with given means and standard deviations.
signature: (mean, std=1, *, generator=None, out=None)
paddle:
  api: paddle.normal
  signature: (mean=0.0, std=1.0, shape=None, name=None, *, out=None)
params:
  - torch: mean
    paddle: mean
    note:
      zh: 分布的均值，可以是数或逐元素给出的 Tensor。
      en: The mean; a number, or a tensor with one for each element.
  - torch: std
    paddle: std
    note:
      zh: 分布的标准差，可以是数或逐元素给出的 Tensor。
      en: The standard deviation; a number, or a tensor with one for each element.
  - torch: generator
  - torch: out
    paddle: out
  - paddle: shape
    note:
      zh: 结果的形状，只在均值和标准差都是数时使用。
      en: The shape of the result, used only when mean and deviation are both numbers.
examples:
  - title:
      zh: 均值和标准差都是 Tensor
      en: Mean and deviation are both tensors
    setup: mean, std = torch.zeros(2, 3), torch.tensor([1.0, 2.0, 3.0])
    torch: result = torch.normal(mean, std)
    paddle: |-
      shape = paddle.broadcast_shape(mean.shape, std.shape)
      result = mean + std * paddle.randn(shape, dtype=mean.dtype)
probe:
  inputs:
    mean: torch.tensor([[1.0, 2.0], [3.0, 4.0]])
overloads:
  - signature: (mean, std, size, *, generator=None, out=None, dtype=None, layout=None, device=None, pin_memory=False, requires_grad=False)
    paddle:
      api: paddle.normal
      signature: (mean=0.0, std=1.0, shape=None, name=None, *, out=None)
    params:
      - torch: mean
        paddle: mean
        note:
          zh: 所有元素共同的均值。
          en: The mean of every element.
      - torch: std
        paddle: std
        note:
          zh: 所有元素共同的标准差。
          en: The standard deviation of every element.
      - torch: size
        paddle: shape
        keyword_alias: true
        note:
          zh: 结果的形状，写成列表或元组。
          en: The shape of the result, as a list or tuple.
      - torch: generator
      - torch: out
        paddle: out
      - torch: dtype
        action: rewrite
      - torch: layout
      - torch: device
        action: rewrite
      - torch: pin_memory
        action: rewrite
      - torch: requires_grad
    examples:
      - for: [dtype]
        torch: result = torch.normal(1.0, 2.0, (3,), dtype=torch.float64)
        paddle: result = paddle.normal(1.0, 2.0, (3,)).astype('float64')
      - for: [device]
        torch: result = torch.normal(1.0, 2.0, (3,), device='cpu')
        paddle: result = paddle.normal(1.0, 2.0, (3,)).to('cpu')
      - for: [pin_memory]
        torch: result = torch.normal(1.0, 2.0, (3,), pin_memory=True)
        paddle: result = paddle.normal(1.0, 2.0, (3,)).pin_memory()
        skip:
          zh: 需要 GPU。
          en: Needs a GPU.
      - for: [requires_grad]
        torch: result = torch.normal(1.0, 2.0, (3,), requires_grad=True)
        paddle: |-
          result = paddle.normal(1.0, 2.0, (3,))
          result.stop_gradient = False
    probe:
      inputs:
        mean: '1.0'
        std: '2.0'
        size: (2, 3)
caveats:
  - note:
      zh: 均值和标准差是元素个数不同的 Tensor 时，Paddle 不做广播，而是报错；在 NumPy 2.4 及以上版本中，两个等长的一维 Tensor 也会报错。
      en: When mean and deviation are tensors with different element counts, Paddle raises instead of broadcasting; with NumPy 2.4 or later, so it does for two 1-d tensors of one length.
    if: torch.is_tensor(mean) and torch.is_tensor(std) and mean.shape != std.shape
    fix: {call: normal_by_randn}
    example:
      setup: mean, std = torch.zeros(2, 3), torch.tensor([1.0, 2.0, 3.0])
      torch: result = torch.normal(mean, std)
      paddle: result = paddle.normal(mean, std)
  - note:
      zh: 在 NumPy 2.4 及以上版本中，均值和标准差都是一维 Tensor 时，即使等长 Paddle 也会报错。
      en: With NumPy 2.4 or later, Paddle raises when mean and deviation are both 1-d tensors, even of one length.
    if: torch.is_tensor(mean) and torch.is_tensor(std) and mean.ndim == std.ndim == 1
    markdown: false
    fix: {call: normal_by_randn}
    example:
      setup: mean, std = torch.zeros(3), torch.ones(3)
      torch: result = torch.normal(mean, std)
      paddle: result = paddle.normal(mean, std)
