api: torch.nn.LayerNorm
description:
  zh: 层归一化：在每个样本末尾的若干维上做归一化。
  en: Layer normalisation over the trailing dimensions of each sample.
signature: (normalized_shape, eps=1e-05, elementwise_affine=True, bias=True, device=None, dtype=None)
paddle:
  api: paddle.nn.LayerNorm
  signature: (normalized_shape, epsilon=1e-05, *, elementwise_affine=True, bias=True, device=None, dtype=None, weight_attr=None, bias_attr=None, name=None)
by_keyword: true
params:
  - torch: normalized_shape
    paddle: normalized_shape
    note:
      zh: 末尾参与归一化的那几维的形状。
      en: The shape of the trailing dimensions that are normalised together.
  - torch: eps
    paddle: epsilon
    keyword_alias: true
    note:
      zh: 加在方差上、避免除以零的小正数。
      en: A small number added to the variance to avoid dividing by zero.
  - torch: elementwise_affine
    paddle: elementwise_affine
  - torch: bias
    paddle: bias
    note:
      zh: 是否带可学习的平移量；仅在 `elementwise_affine=True` 时起作用。
      en: Whether there is a learnable shift; it only matters with `elementwise_affine=True`.
  - torch: device
    paddle: device
  - torch: dtype
    paddle: dtype
  - paddle: weight_attr
  - paddle: bias_attr
examples:
  - setup: x = torch.randn(2, 3)
    torch: result = torch.nn.LayerNorm(3, eps=1e-6, bias=False)(x)
    paddle: result = paddle.nn.LayerNorm(3, eps=1e-6, bias=False)(x)
older:
  - paddle:
      api: paddle.nn.LayerNorm
      signature: (normalized_shape, epsilon=1e-05, weight_attr=None, bias_attr=None, name=None)
    params:
      - torch: elementwise_affine
        paddle: weight_attr
        convert: None if elementwise_affine else False
      - torch: bias
        paddle: bias_attr
        convert: None if elementwise_affine and bias else False
probe:
  calls: ['torch.nn.LayerNorm(3)(sample(2, 3))']
caveats:
  - note:
      zh: '`weight` 被冻结且不全为 1 时，Paddle 在 CPU 上不报错，输入的梯度却是错的。'
      en: Where `weight` is frozen and not all ones, Paddle on a CPU silently gives the input a wrong gradient.
    if: elementwise_affine
    inputs: [later-use]
    signs: [requires_grad, requires_grad_, '*freeze*']
    when:
      device: cpu
    fix:
      call: LayerNormLikeTorch
    example:
      setup: x = torch.tensor([[1.0, 2.0, 4.0], [3.0, -1.0, 0.5]], requires_grad=True)
      torch: |-
        layer = torch.nn.LayerNorm(3)
        torch.nn.init.constant_(layer.weight, 2.0)
        layer.weight.requires_grad = False
        layer(x).sin().sum().backward()
        result = x.grad
      paddle: |-
        layer = paddle.nn.LayerNorm(3)
        paddle.nn.init.constant_(layer.weight, 2.0)
        layer.weight.stop_gradient = True
        layer(x).sin().sum().backward()
        result = x.grad
  - note:
      zh: 对多个维度归一化时，Paddle 的 `weight` 和 `bias` 是展平的，用 `set_state_dict` 直接加载 PyTorch 的权重只会得到警告，参数仍是初始值。请先对两者调用 `flatten()` 再加载。
      en: Over several dimensions, Paddle’s `weight` and `bias` are flat, so `set_state_dict` of PyTorch’s weights only warns and leaves the initial values. Call `flatten()` on both before loading.
    if: elementwise_affine and not isinstance(normalized_shape, int) and len(normalized_shape) > 1
    inputs: [saved-or-loaded]
    example:
      setup: |-
        x = torch.randn(2, 2, 3)
        state = {'weight': torch.randn(2, 3), 'bias': torch.randn(2, 3)}
      torch: |-
        layer = torch.nn.LayerNorm([2, 3])
        layer.load_state_dict(state)
        result = layer(x)
      paddle: |-
        layer = paddle.nn.LayerNorm([2, 3])
        layer.set_state_dict(state)
        result = layer(x)
    remedy: |-
      layer = paddle.nn.LayerNorm([2, 3])
      layer.set_state_dict({key: value.flatten() for key, value in state.items()})
      result = layer(x)
  - note:
      zh: '`eps` 大于 `1e-3` 时，Paddle 会报错。'
      en: With an `eps` above `1e-3`, Paddle raises an error.
    if: eps > 0.001
    fix:
      call: LayerNormLikeTorch
    example:
      setup: x = torch.randn(2, 3)
      torch: result = torch.nn.LayerNorm(3, eps=0.01, elementwise_affine=False)(x)
      paddle: result = paddle.nn.LayerNorm(3, eps=0.01, elementwise_affine=False)(x)
  - note:
      zh: 归一化覆盖输入的全部维度时（如单个向量），Paddle 会报错。
      en: Where every dimension of the input is normalised, as for a single vector, Paddle raises an error.
    inputs: [unbatched]
    fix:
      call: LayerNormLikeTorch
    example:
      setup: x = torch.randn(3)
      torch: result = torch.nn.LayerNorm(3)(x)
      paddle: result = paddle.nn.LayerNorm(3)(x)
