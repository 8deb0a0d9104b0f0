api: torch.instance_norm
description:
  zh: 实例归一化：每个样本的每个通道用自己的均值和方差做归一化。
  en: 'Instance normalisation: normalises each channel of each sample by its own mean and variance.'
signature: (input, weight, bias, running_mean, running_var, use_input_stats, momentum, eps, cudnn_enabled)
paddle:
  api: paddle.nn.functional.instance_norm
  signature: (x, running_mean=None, running_var=None, weight=None, bias=None, use_input_stats=True, momentum=0.9, eps=1e-05, data_format='NCHW', name=None)
by_keyword: true
params:
  - torch: input
    paddle: x
    note:
      zh: 要归一化的 Tensor，第 1 维是通道。
      en: The tensor to normalise, with channels in dimension 1.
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
  - torch: running_mean
    paddle: running_mean
    note:
      zh: 各通道的滑动均值。
      en: The running mean of each channel.
  - torch: running_var
    paddle: running_var
    note:
      zh: 各通道的滑动方差。
      en: The running variance of each channel.
  - torch: use_input_stats
    paddle: use_input_stats
    note:
      zh: 是否用输入自己的统计量，而不是滑动统计量。
      en: Whether to use the input's own statistics instead of the running ones.
  - torch: momentum
    paddle: momentum
    note:
      zh: 滑动统计量的更新速度：PyTorch 指当前批次所占的比重，Paddle 指旧值所占的比重。
      en: 'How fast the running statistics move: PyTorch gives the share of the current batch, Paddle the share of the old value.'
    convert: 1 - momentum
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
  - paddle: data_format
examples:
  - for: [momentum]
    note:
      zh: 自己更新统计量时不必换算：`lerp_` 的权重就是 PyTorch 的 `momentum`。
      en: 'Updating the statistics by hand needs no conversion: the weight of `lerp_` is PyTorch’s `momentum`.'
    setup: |-
      x = torch.randn(2, 2, 3)
      mean, var = torch.tensor([0.5, -1.0]), torch.tensor([4.0, 0.25])
    torch: result = torch.instance_norm(x, None, None, mean, var, True, 0.1, 1e-5, False)
    paddle: |-
      flat = x.detach().flatten(2)
      mean.lerp_(flat.mean(2).mean(0), 0.1)
      var.lerp_(flat.var(2).mean(0), 0.1)
      result = paddle.nn.functional.instance_norm(x)
probe:
  calls:
    - torch.instance_norm(sample(2, 2, 3))
    - torch.instance_norm(sample(2, 2, 3), weight=sample(2), bias=sample(2))
  inputs:
    input: torch.tensor([[[0.2, -1.0, 0.6], [0.7, 0.4, 1.5]]])
    weight: torch.tensor([1.0, 2.0])
    bias: torch.tensor([0.0, 0.5])
    running_mean: None
    running_var: None
    use_input_stats: 'True'
    momentum: '0.1'
    eps: 1e-5
    cudnn_enabled: 'False'
caveats:
  - note:
      zh: 动态图下 Paddle 不理会 `use_input_stats=False`，仍使用输入自身的统计量。
      en: In dynamic mode Paddle ignores `use_input_stats=False` and still uses the input's own statistics.
    if: not use_input_stats
    fix:
      call: instance_norm_like_torch
    example:
      setup: |-
        x = torch.randn(2, 2, 3)
        mean, var = torch.tensor([0.5, -1.0]), torch.tensor([4.0, 0.25])
      torch: result = torch.instance_norm(x, None, None, mean, var, False, 0.1, 1e-5, False)
      paddle: result = paddle.nn.functional.instance_norm(x, mean, var, use_input_stats=False)
  - note:
      zh: Paddle 不更新传入的 `running_mean` 和 `running_var`，`momentum` 因此不起作用。
      en: Paddle does not update the `running_mean` and `running_var` that it is given, so `momentum` has no effect.
    if: use_input_stats and running_mean is not None
    fix:
      call: instance_norm_like_torch
    example:
      setup: |-
        x = torch.randn(2, 2, 3)
        mean, var = torch.tensor([0.5, -1.0]), torch.tensor([4.0, 0.25])
      torch: result = torch.instance_norm(x, None, None, mean, var, True, 0.1, 1e-5, False)
      paddle: result = paddle.nn.functional.instance_norm(x, mean, var, momentum=0.9)
  - note:
      zh: '`weight` 或 `bias` 需要梯度而输入不需要时，Paddle 在反向传播时报错。'
      en: When `weight` or `bias` needs a gradient and the input does not, Paddle raises an error in the backward pass.
    if: (weight is not None or bias is not None) and not input.requires_grad
    inputs: [gradient]
    fix:
      call: instance_norm_like_torch
    example:
      setup: |-
        x = torch.tensor([[[1.0, 2.0, 4.0], [3.0, -1.0, 0.5]]])
        weight = torch.ones(2, requires_grad=True)
        bias = torch.full((2,), 0.5, requires_grad=True)
      torch: |-
        y = torch.instance_norm(x, weight, bias, None, None, True, 0.1, 1e-5, False)
        y.sin().sum().backward()
        result = weight.grad
      paddle: |-
        y = paddle.nn.functional.instance_norm(x, weight=weight, bias=bias)
        y.sin().sum().backward()
        result = weight.grad
  - shared: scale_or_shift_alone
    fix:
      call: instance_norm_like_torch
    example:
      setup: |-
        x = torch.randn(2, 2, 3, requires_grad=True)
        weight = torch.ones(2, requires_grad=True)
        bias = torch.zeros(2)
      torch: |-
        torch.instance_norm(x, weight, bias, None, None, True, 0.1, 1e-5, False).exp().sum().backward()
        result = weight.grad
      paddle: |-
        paddle.nn.functional.instance_norm(x, weight=weight, bias=bias).exp().sum().backward()
        result = weight.grad
  - shared: infinite_scale
    example:
      setup: |-
        x = torch.tensor([[[-1.0, 0.6], [0.4, 1.5]]])
        weight = torch.tensor([1.0, float('inf')])
      torch: result = torch.instance_norm(x, weight, None, None, None, True, 0.1, 1e-5, False)
      paddle: result = paddle.nn.functional.instance_norm(x, weight=weight)
