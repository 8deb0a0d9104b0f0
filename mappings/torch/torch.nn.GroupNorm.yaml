api: torch.nn.GroupNorm
description:
  zh: 组归一化层：把每个样本的通道分组，在组内做归一化，结果与批量大小无关。
  en: "Group normalisation: normalises within groups of each sample's channels, whatever the batch size."
signature: (num_groups, num_channels, eps=1e-05, affine=True, device=None, dtype=None, *, bias=True)
paddle:
  api: paddle.nn.GroupNorm
  signature: (num_groups, num_channels, epsilon=1e-05, *, affine=True, device=None, dtype=None, weight_attr=None, bias_attr=None, data_format='NCHW', name=None)
by_keyword: true
params:
  - torch: num_groups
    paddle: num_groups
    note:
      zh: 通道分成几组，须能整除通道数。
      en: How many groups the channels form; it must divide their number.
  - torch: num_channels
    paddle: num_channels
    note:
      zh: 输入有多少个通道。
      en: How many channels the input has.
  - torch: eps
    paddle: epsilon
    keyword_alias: true
    note:
      zh: 加在方差上、避免除以零的小正数。
      en: A small number added to the variance to avoid dividing by zero.
  - torch: affine
    paddle: affine
  - torch: device
    paddle: device
  - torch: dtype
    paddle: dtype
  - torch: bias
    paddle: bias_attr
    same_default: true
    note:
      zh: 归一化之后是否加上可学习的平移量；仅在 `affine=True` 时起作用。
      en: Whether a learnable shift follows the normalisation; it only matters with `affine=True`.
  - paddle: weight_attr
  - paddle: data_format
examples:
  - for: [bias]
    setup: x = torch.randn(1, 4, 2)
    torch: result = torch.nn.GroupNorm(2, 4, bias=False)(x)
    paddle: result = paddle.nn.GroupNorm(2, 4, bias_attr=False)(x)
older:
  - paddle:
      api: paddle.nn.GroupNorm
      signature: (num_groups, num_channels, epsilon=1e-05, weight_attr=None, bias_attr=None, data_format='NCHW', name=None)
    params:
      - torch: affine
        paddle: weight_attr
        convert: None if affine else False
      - torch: bias
        paddle: bias_attr
        convert: None if affine and bias else False
probe:
  calls:
    - torch.nn.GroupNorm(2, 4)(sample(1, 4, 2))
caveats:
  - note:
      zh: 没有缩放系数时，Paddle 在 CPU 上的输出正确，输入的梯度却与 PyTorch 不同。
      en: Without a scale, Paddle's output on a CPU is right, but the input's gradient differs from PyTorch's.
    if: not affine
    inputs: [gradient]
    when:
      device: cpu
    fix:
      call: GroupNormLikeTorch
    example:
      setup: x = torch.randn(1, 4, 2, requires_grad=True)
      torch: |-
        torch.nn.GroupNorm(2, 4, affine=False)(x).exp().sum().backward()
        result = x.grad
      paddle: |-
        paddle.nn.GroupNorm(2, 4, affine=False)(x).exp().sum().backward()
        result = x.grad
  - note:
      zh: 缩放系数恰好为 0 时，Paddle 在 CPU 上给它的梯度也是 0，初始化为零的系数因此得不到训练。
      en: Where a scale is exactly 0, Paddle on a CPU gives it a gradient of 0 too, so a scale that starts at zero never learns.
    if: affine
    inputs: [changed-in-place]
    signs: [zeros_, zero_, 'zero_init*']
    when:
      device: cpu
    fix:
      call: GroupNormLikeTorch
    example:
      setup: x = torch.randn(1, 4, 2)
      torch: |-
        layer = torch.nn.GroupNorm(2, 4)
        torch.nn.init.zeros_(layer.weight)
        layer(x).exp().sum().backward()
        result = layer.weight.grad
      paddle: |-
        layer = paddle.nn.GroupNorm(2, 4)
        paddle.nn.init.zeros_(layer.weight)
        layer(x).exp().sum().backward()
        result = layer.weight.grad
  - note:
      zh: 均值远大于标准差时（如数值都在 1000 左右），Paddle 在 CPU 上的 float32 结果误差很大。
      en: When the mean dwarfs the standard deviation, as with values around 1000, Paddle's float32 result on a CPU is far off.
    inputs: [large]
    markdown: true
    when:
      device: cpu
    fix:
      call: GroupNormLikeTorch
    example:
      setup: x = torch.tensor([[[0.1, 2.3], [0.4, 2.2], [3.3, 0.2], [0.1, 3.1]]]) + 1000
      torch: result = torch.nn.GroupNorm(2, 4)(x)
      paddle: result = paddle.nn.GroupNorm(2, 4)(x)
