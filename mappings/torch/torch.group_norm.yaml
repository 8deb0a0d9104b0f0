api: torch.group_norm
description:
  zh: 组归一化：把每个样本的通道分组，在组内做归一化。
  en: "Group normalisation: splits each sample's channels into groups and normalises within each."
signature: (input, num_groups, weight=None, bias=None, eps=1e-05, cudnn_enabled=True)
paddle:
  api: paddle.group_norm
  signature: (input, num_groups, weight=None, bias=None, eps=1e-05)
params:
  - torch: input
    paddle: input
    note:
      zh: 要归一化的 Tensor，第 1 维是通道。
      en: The tensor to normalise, with channels in dimension 1.
  - torch: num_groups
    paddle: num_groups
    note:
      zh: 通道分成几组，须能整除通道数。
      en: How many groups the channels form; it must divide their number.
  - torch: weight
    paddle: weight
    note:
      zh: 归一化之后每个通道乘上的系数。
      en: The factor of each channel after normalising.
  - torch: bias
    paddle: bias
    note:
      zh: 缩放之后每个通道加上的平移量。
      en: The shift of each channel after scaling.
  - torch: eps
    paddle: eps
    note:
      zh: 加在方差上、避免除以零的小正数。
      en: A small number added to the variance to avoid dividing by zero.
  - torch: cudnn_enabled
    action: drop
    note:
      zh: 是否允许使用 cuDNN 的实现。
      en: Whether cuDNN's implementation may be used.
probe:
  calls:
    - torch.group_norm(sample(1, 4, 2), 2, weight=sample(4), bias=sample(4))
    - torch.group_norm(sample(1, 4, 2), 2)
caveats:
  - note:
      zh: 不传 `weight` 时，Paddle 在 CPU 上的输出正确，输入的梯度却与 PyTorch 不同。传入全 1 的 `weight` 即可。
      en: Without `weight`, Paddle’s output on a CPU is right, but the input’s gradient differs from PyTorch’s. Pass a `weight` of ones.
    if: weight is None
    inputs: [gradient]
    when:
      device: cpu
    example:
      setup: x = torch.randn(1, 4, 2, requires_grad=True)
      torch: |-
        torch.group_norm(x, 2).exp().sum().backward()
        result = x.grad
      paddle: |-
        paddle.group_norm(x, 2).exp().sum().backward()
        result = x.grad
    remedy: |-
      paddle.group_norm(x, 2, weight=paddle.ones([4])).exp().sum().backward()
      result = x.grad
  - note:
      zh: 缩放系数恰好为 0 时，Paddle 在 CPU 上给它的梯度也是 0，零初始化的系数因此学不起来。请用全 1 的 `weight` 调用 `group_norm`，再自己做缩放和平移。
      en: Where a scale is exactly 0, Paddle on a CPU gives it a gradient of 0 too, so a scale that starts at zero never learns. Call `group_norm` with a `weight` of ones, then scale and shift the result yourself.
    if: weight is not None and (weight == 0).any()
    inputs: [gradient]
    when:
      device: cpu
    example:
      setup: |-
        x = torch.randn(1, 4, 2)
        weight = torch.zeros(4, requires_grad=True)
      torch: |-
        torch.group_norm(x, 2, weight).exp().sum().backward()
        result = weight.grad
      paddle: |-
        paddle.group_norm(x, 2, weight).exp().sum().backward()
        result = weight.grad
    remedy: |-
      y = paddle.group_norm(x, 2, weight=paddle.ones([4])) * weight[:, None]
      y.exp().sum().backward()
      result = weight.grad
  - note:
      zh: 均值远大于标准差时（如数值都在 1000 附近），Paddle 在 CPU 上的 float32 结果误差很大；先减去每个样本的均值。
      en: When the mean dwarfs the standard deviation, as with values around 1000, Paddle's float32 result on a CPU is far off; subtract each sample's mean first.
    inputs: [large]
    markdown: true
    when:
      device: cpu
    example:
      setup: x = torch.randn(1, 4, 2) + 1000
      torch: result = torch.group_norm(x, 2)
      paddle: result = paddle.group_norm(x, 2)
    remedy: result = paddle.group_norm(x - x.mean([1, 2], keepdim=True), 2)
