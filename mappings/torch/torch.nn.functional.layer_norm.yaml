api: torch.nn.functional.layer_norm
description:
  zh: 层归一化：在末尾的若干维上减去均值、除以标准差，再做缩放和平移。
  en: 'Layer normalisation: subtracts the mean and divides by the standard deviation over the trailing dimensions, then scales and shifts.'
signature: (input, normalized_shape, weight=None, bias=None, eps=1e-05)
paddle:
  api: paddle.nn.functional.layer_norm
  signature: (x, normalized_shape, weight=None, bias=None, epsilon=1e-05, name=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要归一化的 Tensor。
      en: The tensor to normalise.
  - torch: normalized_shape
    paddle: normalized_shape
    note:
      zh: 末尾参与归一化的那几维的形状。
      en: The shape of the trailing dimensions that are normalised together.
  - torch: weight
    paddle: weight
    note:
      zh: 归一化之后逐元素乘上的系数。
      en: The element-wise factor after normalising.
  - torch: bias
    paddle: bias
    note:
      zh: 缩放之后逐元素加上的平移量。
      en: The element-wise shift after scaling.
  - torch: eps
    paddle: epsilon
    keyword_alias: true
    note:
      zh: 加在方差上、避免除以零的小正数。
      en: A small number added to the variance to avoid dividing by zero.
caveats:
  - note:
      zh: '`weight` 被冻结（不需要梯度）时，Paddle 在 CPU 上给输入的梯度是错的，且不报错。把缩放和平移移到归一化之外来做。'
      en: When `weight` is frozen, needing no gradient, Paddle on a CPU silently gives the input a wrong gradient. Scale and shift outside the normalisation.
    if: weight is not None and not weight.requires_grad
    inputs: [gradient]
    when:
      device: cpu
    example:
      setup: |-
        x = torch.tensor([[1.0, 2.0, 4.0], [3.0, -1.0, 0.5]], requires_grad=True)
        weight, bias = torch.tensor([1.0, 2.0, 3.0]), torch.tensor([0.1, 0.2, 0.3])
      torch: |-
        y = torch.nn.functional.layer_norm(x, [3], weight, bias)
        y.sin().sum().backward()
        result = x.grad
      paddle: |-
        y = paddle.nn.functional.layer_norm(x, [3], weight, bias)
        y.sin().sum().backward()
        result = x.grad
    remedy: |-
      y = paddle.nn.functional.layer_norm(x, [3]) * weight + bias
      y.sin().sum().backward()
      result = x.grad
  - note:
      zh: 在多个维度上归一化时，Paddle 要求 `weight` 和 `bias` 是一维的，须先展平。
      en: When several dimensions are normalised, Paddle wants `weight` and `bias` one-dimensional; flatten them first.
    if: (weight is not None or bias is not None) and len(normalized_shape) > 1
    example:
      setup: |-
        x = torch.randn(2, 2, 3)
        weight, bias = torch.randn(2, 3), torch.randn(2, 3)
      torch: result = torch.nn.functional.layer_norm(x, [2, 3], weight, bias)
      paddle: result = paddle.nn.functional.layer_norm(x, [2, 3], weight, bias)
    remedy: result = paddle.nn.functional.layer_norm(x, [2, 3], weight.flatten(), bias.flatten())
  - note:
      zh: Paddle 要求 `eps` 不大于 `1e-3`，否则报错；更大的值请改为按公式 `(x - mean) / (var + eps).sqrt()` 自己计算。
      en: Paddle raises an error for an `eps` above `1e-3`; for a larger one, compute the formula yourself.
    if: eps > 0.001
    example:
      setup: x = torch.randn(2, 3)
      torch: result = torch.nn.functional.layer_norm(x, [3], eps=0.01)
      paddle: result = paddle.nn.functional.layer_norm(x, [3], eps=0.01)
    remedy: result = (x - x.mean(-1, keepdim=True)) / (x.var(-1, unbiased=False, keepdim=True) + 0.01).sqrt()
