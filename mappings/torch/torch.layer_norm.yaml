api: torch.layer_norm
description:
  zh: 层归一化：在末尾的若干维上减去均值、除以标准差，再做缩放和平移。
  en: 'Layer normalisation: subtracts the mean and divides by the standard deviation over the trailing dimensions, then scales and shifts.'
signature: (input, normalized_shape, weight=None, bias=None, eps=1e-05, cudnn_enable=True)
paddle:
  api: paddle.layer_norm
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
  - torch: cudnn_enable
    action: drop
    note:
      zh: 是否允许使用 cuDNN 的实现。
      en: Whether cuDNN's implementation may be used.
caveats:
  - note:
      zh: 对多个维度归一化且传入 `weight` 或 `bias` 时，Paddle 要求它们是一维的，否则报错。
      en: When several dimensions are normalised with a `weight` or `bias`, Paddle raises an error unless they are one-dimensional.
    if: len(normalized_shape) > 1 and (weight is not None or bias is not None)
    fix:
      call: layer_norm_like_torch
    example:
      setup: |-
        x = torch.randn(2, 2, 3)
        weight, bias = torch.randn(2, 3), torch.randn(2, 3)
      torch: result = torch.layer_norm(x, [2, 3], weight, bias)
      paddle: result = paddle.layer_norm(x, [2, 3], weight, bias)
  - note:
      zh: '`eps` 大于 `1e-3` 时，Paddle 会报错。'
      en: With an `eps` above `1e-3`, Paddle raises an error.
    if: eps > 0.001
    fix:
      call: layer_norm_like_torch
    example:
      setup: x = torch.randn(2, 3)
      torch: result = torch.layer_norm(x, [3], eps=0.01)
      paddle: result = paddle.layer_norm(x, [3], eps=0.01)
  - note:
      zh: '`weight` 被冻结且不全为 1 时，Paddle 在 CPU 上不报错，输入的梯度却是错的。'
      en: Where `weight` is frozen and not all ones, Paddle on a CPU silently gives the input a wrong gradient.
    if: weight is not None and not weight.requires_grad
    inputs: [gradient]
    when:
      device: cpu
    fix:
      call: layer_norm_like_torch
    example:
      setup: |-
        x = torch.tensor([[1.0, 2.0, 4.0], [3.0, -1.0, 0.5]], requires_grad=True)
        weight, bias = torch.tensor([1.0, 2.0, 3.0]), torch.tensor([0.1, 0.2, 0.3])
      torch: |-
        y = torch.layer_norm(x, [3], weight, bias)
        y.sin().sum().backward()
        result = x.grad
      paddle: |-
        y = paddle.layer_norm(x, [3], weight, bias)
        y.sin().sum().backward()
        result = x.grad
  - note:
      zh: 归一化覆盖输入的全部维度时（如单个向量），Paddle 会报错。
      en: Where every dimension of the input is normalised, as for a single vector, Paddle raises an error.
    if: input.ndim == len(normalized_shape)
    fix:
      call: layer_norm_like_torch
    example:
      setup: x = torch.randn(3)
      torch: result = torch.layer_norm(x, [3])
      paddle: result = paddle.layer_norm(x, [3])
