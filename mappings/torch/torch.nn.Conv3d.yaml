api: torch.nn.Conv3d
description:
  zh: 三维卷积层；权重的形状和键名两边相同，可以直接加载。
  en: A 3-D convolution layer; its weights have the same shapes and keys on both sides, and load as they are.
signature: (in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)
paddle:
  api: paddle.nn.Conv3d
  signature: (in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, *, bias=True, padding_mode='zeros', device=None, dtype=None, weight_attr=None, bias_attr=None, data_format='NCDHW')
  url: https://www.paddlepaddle.org.cn/documentation/docs/zh/develop/api/paddle/nn/Conv3D_cn.html
by_keyword: true
params:
  - torch: in_channels
    paddle: in_channels
  - torch: out_channels
    paddle: out_channels
  - torch: kernel_size
    paddle: kernel_size
  - torch: stride
    paddle: stride
  - torch: padding
    paddle: padding
  - torch: dilation
    paddle: dilation
  - torch: groups
    paddle: groups
  - torch: bias
    paddle: bias
    note:
      zh: 是否给每个输出通道加上可学习的偏置。
      en: Whether each output channel gets a learnable bias.
  - torch: padding_mode
    paddle: padding_mode
  - torch: device
    paddle: device
  - torch: dtype
    paddle: dtype
  - paddle: weight_attr
  - paddle: bias_attr
  - paddle: data_format
examples:
  - title:
      zh: 保持尺寸的空洞卷积
      en: A dilated convolution that keeps the size
    setup: x = torch.randn(1, 2, 5, 5, 5)
    torch: result = torch.nn.Conv3d(2, 2, 3, padding='same', dilation=2)(x)
    paddle: result = paddle.nn.Conv3d(2, 2, 3, padding=2, dilation=2)(x)
  - title:
      zh: 按 PyTorch 的方式初始化
      en: Initialising as PyTorch does
    torch: |-
      layer = torch.nn.Conv3d(2, 400, 2)
      result = [round(float(p.detach().abs().max()), 2) for p in layer.parameters()]
    paddle: |-
      bound = (2 * 8) ** -0.5
      uniform = paddle.nn.initializer.Uniform(-bound, bound)
      layer = paddle.nn.Conv3d(2, 400, 2, weight_attr=uniform, bias_attr=uniform)
      result = [round(float(p.detach().abs().max()), 2) for p in layer.parameters()]
  - title:
      zh: 先补边再卷积
      en: Padding before convolving
    setup: x = torch.randn(1, 2, 5, 5, 5)
    torch: result = torch.nn.Conv3d(2, 2, 3, padding='same', padding_mode='reflect')(x)
    paddle: |-
      padded = paddle.compat.nn.functional.pad(x, [1, 1, 1, 1, 1, 1], mode='reflect')
      result = paddle.nn.Conv3d(2, 2, 3)(padded)
caveats:
  - note:
      zh: "`padding='same'` 与大于 1 的 `dilation` 同时使用时，Paddle 不报错，却按 `dilation=1` 计算。把补边写成数字：每端 `dilation * (kernel_size - 1) // 2`；这个乘积为奇数时，末端再多补一个。"
      en: "With `padding='same'` and a `dilation` above 1, Paddle raises no error but computes as if `dilation=1`. Give the padding as a number: `dilation * (kernel_size - 1) // 2` at each end, and one more at the far end if that product is odd."
    example:
      setup: x = torch.randn(1, 2, 5, 5, 5)
      torch: result = torch.nn.Conv3d(2, 2, 3, padding='same', dilation=2)(x)
      paddle: result = paddle.nn.Conv3d(2, 2, 3, padding='same', dilation=2)(x)
  - note:
      zh: 默认的初始化不同。PyTorch 的权重和偏置都取自 `±1 / sqrt(fan_in)` 内的均匀分布，`fan_in` 是 `in_channels / groups` 乘以卷积核的元素个数；Paddle 的权重取自正态分布，不分组时标准差约为 PyTorch 的 2.4 倍，偏置为零。从头训练时会有影响，加载权重则不受影响。
      en: The default initialisation differs. PyTorch draws weight and bias uniformly within `±1 / sqrt(fan_in)`, where `fan_in` is `in_channels / groups` times the kernel's size. Paddle draws normal weights, whose deviation without groups is about 2.4 times PyTorch's, and a zero bias. This affects training from scratch, not loaded weights.
  - note:
      zh: "`padding_mode` 不是 `'zeros'` 时，Paddle 只接受整数的 `padding`，元组和 `'same'` 都会报错；这时先单独补边。"
      en: With a `padding_mode` other than `'zeros'`, Paddle only takes an integer `padding`, and rejects tuples and `'same'`; pad separately instead.
    example:
      setup: x = torch.randn(1, 2, 5, 5, 5)
      torch: result = torch.nn.Conv3d(2, 2, 3, padding='same', padding_mode='reflect')(x)
      paddle: result = paddle.nn.Conv3d(2, 2, 3, padding='same', padding_mode='reflect')(x)
  - note:
      zh: PyTorch 也接受没有批量维的输入，Paddle 会报错；先 `unsqueeze(0)`，算完再 `squeeze(0)`。
      en: PyTorch also takes input without a batch dimension, where Paddle raises an error; apply `unsqueeze(0)` before the call and `squeeze(0)` after it.
    example:
      setup: x = torch.ones(2, 4, 4, 4)
      torch: result = torch.nn.Conv3d(2, 2, 3)(x)
      paddle: result = paddle.nn.Conv3d(2, 2, 3)(x)
