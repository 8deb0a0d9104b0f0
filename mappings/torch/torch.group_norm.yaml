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
      zh: 没有缩放系数时，Paddle 在 CPU 上的输出正确，输入的梯度却与 PyTorch 不同。
      en: Without a scale, Paddle's output on a CPU is right, but the input's gradient differs from PyTorch's.
    if: weight is None
    inputs: [gradient]
    when:
      device: cpu
    fix:
      call: group_norm_like_torch
    example:
      setup: x = torch.randn(1, 4, 2, requires_grad=True)
      torch: |-
        torch.group_norm(x, 2).exp().sum().backward()
        result = x.grad
      paddle: |-
        paddle.group_norm(x, 2).exp().sum().backward()
        result = x.grad
  - note:
      zh: 缩放系数恰好为 0 时，Paddle 在 CPU 上给它的梯度也是 0，初始化为零的系数因此得不到训练。
      en: Where a scale is exactly 0, Paddle on a CPU gives it a gradient of 0 too, so a scale that starts at zero never learns.
    if: weight is not None and (weight == 0).any()
    inputs: [gradient]
    signs: [zeros_, zero_, 'zero_init*']
    when:
      device: cpu
    fix:
      call: group_norm_like_torch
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
  - note:
      zh: 均值远大于标准差时（如数值都在 1000 左右），Paddle 在 CPU 上的 float32 结果误差很大。
      en: When the mean dwarfs the standard deviation, as with values around 1000, Paddle's float32 result on a CPU is far off.
    inputs: [large]
    markdown: true
    when:
      device: cpu
    fix:
      call: group_norm_like_torch
    example:
      setup: x = torch.randn(1, 4, 2) + 1000
      torch: result = torch.group_norm(x, 2)
      paddle: result = paddle.group_norm(x, 2)
  - shared: infinite_scale
    example:
      setup: |-
        x = torch.tensor([[[0.8], [0.9]]])
        weight = torch.tensor([1.0, float('inf')])
      torch: result = torch.group_norm(x, 1, weight)
      paddle: result = paddle.group_norm(x, 1, weight)
