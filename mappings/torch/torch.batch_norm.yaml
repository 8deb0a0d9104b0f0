api: torch.batch_norm
description:
  zh: 批归一化：逐通道减去均值、除以标准差，再做缩放和平移。
  en: "Batch normalisation: subtracts each channel's mean, divides by its standard deviation, then scales and shifts."
signature: (input, weight, bias, running_mean, running_var, training, momentum, eps, cudnn_enabled)
paddle:
  api: paddle.nn.functional.batch_norm
  signature: (x, running_mean, running_var, weight=None, bias=None, training=False, momentum=0.9, epsilon=1e-05, data_format='NCHW', use_global_stats=None, name=None)
prose:
  zh: 两者的参数顺序不同：Paddle 的 `running_mean`、`running_var` 排在 `weight`、`bias` 之前。
  en: 'The order of the arguments differs: Paddle takes `running_mean` and `running_var` before `weight` and `bias`.'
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
      zh: 各通道的滑动均值，训练时被就地更新。
      en: The running mean of each channel, updated in place in training.
  - torch: running_var
    paddle: running_var
    note:
      zh: 各通道的滑动方差，训练时被就地更新。
      en: The running variance of each channel, updated in place in training.
  - torch: training
    paddle: training
    note:
      zh: 是否用当前批次的统计量做归一化，并更新滑动统计量。
      en: Whether to normalise by the batch's statistics and update the running ones.
  - torch: momentum
    paddle: momentum
    note:
      zh: 滑动统计量的更新速度：PyTorch 指当前批次所占的比重，Paddle 指旧值所占的比重。
      en: 'How fast the running statistics move: PyTorch gives the share of the current batch, Paddle the share of the old value.'
    convert: 1 - momentum
  - torch: eps
    paddle: epsilon
    note:
      zh: 加在方差上、避免除以零的小正数。
      en: A small number added to the variance to avoid dividing by zero.
  - torch: cudnn_enabled
    action: drop
    note:
      zh: 是否允许使用 cuDNN 的实现。
      en: Whether cuDNN's implementation may be used.
  - paddle: data_format
  - paddle: use_global_stats
    note:
      zh: 是否用滑动统计量而不是当前批次的统计量做归一化；`None` 表示仅在推理时使用。
      en: Whether to normalise by the running statistics instead of the batch's; `None` does so only at inference.
examples:
  - for: [momentum]
    note:
      zh: 换算 `momentum`，再把这一步新增的方差修正为无偏的。
      en: Converts `momentum`, then corrects the variance that this step added to the unbiased one.
    setup: |-
      x = torch.randn(4, 2)
      mean, var = torch.zeros(2), torch.ones(2)
    torch: result = torch.batch_norm(x, None, None, mean, var, True, 0.1, 1e-5, False)
    paddle: |-
      kept = (1 - 0.1) * var
      result = paddle.nn.functional.batch_norm(x, mean, var, training=True, momentum=1 - 0.1)
      n = int(x.numel()) // x.shape[1]
      var.set_value(kept + (var - kept) * n / (n - 1))
probe:
  calls:
    - torch.batch_norm(sample(3, 2), sample(2), sample(2), weight=sample(2), bias=sample(2))
    - torch.batch_norm(sample(3, 2), sample(2), sample(2))
  inputs:
    input: torch.tensor([[0.2, -1.0], [0.7, 0.4], [1.5, 0.9]])
    weight: torch.tensor([1.0, 2.0])
    bias: torch.tensor([0.0, 0.5])
    running_mean: torch.tensor([0.5, 0.1])
    running_var: torch.tensor([2.0, 0.5])
    training: 'False'
    momentum: '0.1'
    eps: 1e-5
    cudnn_enabled: 'False'
caveats:
  - shared: biased_running_variance
    if: training and running_var is not None
    when:
      device: cpu
    fix:
      call: batch_norm_like_torch
    example:
      setup: |-
        x = torch.randn(4, 2)
        mean, var = torch.zeros(2), torch.ones(2)
      torch: result = torch.batch_norm(x, None, None, mean, var, True, 0.1, 1e-5, False)
      paddle: result = paddle.nn.functional.batch_norm(x, mean, var, training=True, momentum=1 - 0.1)
  - note:
      zh: 滑动统计量为 `None` 时，Paddle 会报错。
      en: With `None` for the running statistics Paddle raises an error.
    if: running_mean is None or running_var is None
    fix:
      call: batch_norm_like_torch
    example:
      setup: x = torch.randn(4, 2)
      torch: result = torch.batch_norm(x, None, None, None, None, True, 0.1, 1e-5, False)
      paddle: result = paddle.nn.functional.batch_norm(x, None, None, training=True, momentum=0.9)
  - note:
      zh: '`weight` 和 `bias` 只有一个需要梯度时，Paddle 在 CPU 上的反向传播给不出它，还可能使进程崩溃。'
      en: When only one of `weight` and `bias` needs a gradient, Paddle’s backward pass on a CPU fails to give it, and may kill the process.
    if: (weight is not None and weight.requires_grad) != (bias is not None and bias.requires_grad)
    inputs: [gradient]
    when:
      device: cpu
    fix:
      call: batch_norm_like_torch
    example:
      setup: |-
        x = torch.tensor([[1.0, 2.0], [3.0, -1.0]])
        mean, var, bias = torch.zeros(2), torch.ones(2), torch.zeros(2)
        weight = torch.ones(2, requires_grad=True)
      torch: |-
        y = torch.batch_norm(x, weight, bias, mean, var, False, 0.1, 1e-5, False)
        y.sin().sum().backward()
        result = weight.grad
      paddle: |-
        y = paddle.nn.functional.batch_norm(x, mean, var, weight, bias)
        y.sin().sum().backward()
        result = weight.grad
