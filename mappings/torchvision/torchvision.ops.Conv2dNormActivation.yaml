api: torchvision.ops.Conv2dNormActivation
description:
  zh: 卷积、批归一化和激活函数组成的块。
  en: A block of a convolution, batch normalisation and an activation.
signature: (in_channels, out_channels, kernel_size=3, stride=1, padding=None, groups=1, norm_layer=BatchNorm2d, activation_layer=ReLU, dilation=1, inplace=True, bias=None)
paddle:
  api: paddle.vision.ops.ConvNormActivation
  signature: (in_channels, out_channels, kernel_size=3, stride=1, padding=None, groups=1, norm_layer=BatchNorm2D, activation_layer=ReLU, dilation=1, bias=None)
params:
  - torch: in_channels
    paddle: in_channels
    note:
      zh: 输入的通道数。
      en: The input's channels.
  - torch: out_channels
    paddle: out_channels
    note:
      zh: 输出的通道数。
      en: The output's channels.
  - torch: kernel_size
    paddle: kernel_size
    note:
      zh: 卷积核的大小。
      en: The kernel's size.
  - torch: stride
    paddle: stride
    note:
      zh: 卷积核每次移动的距离。
      en: The kernel's step.
  - torch: padding
    paddle: padding
    note:
      zh: 每边补零的数量；省略时取 `(kernel_size - 1) // 2 * dilation`。
      en: Zeros added on each side; `(kernel_size - 1) // 2 * dilation` if left out.
  - torch: groups
    paddle: groups
    note:
      zh: 通道的分组数。
      en: The number of groups of channels.
  - torch: norm_layer
    paddle: norm_layer
    note:
      zh: 用通道数构造归一化层的类或函数；`None` 表示不要。
      en: A class or function that makes the normalisation from the number of channels, or `None` for none.
    same_default: true
  - torch: activation_layer
    paddle: activation_layer
    note:
      zh: 构造激活层的类或函数；`None` 表示不要。
      en: A class or function that makes the activation, or `None` for none.
    same_default: true
  - torch: dilation
    paddle: dilation
    note:
      zh: 卷积核相邻位置的间距。
      en: The spacing of the kernel's taps.
  - torch: inplace
    note:
      zh: 激活函数是否原地计算，不影响结果。
      en: Whether the activation works in place, which does not change the result.
    action: drop
  - torch: bias
    paddle: bias
    note:
      zh: 卷积是否带偏置；省略时，只在没有归一化层时才带。
      en: Whether the convolution has a bias. If left out, it has one only where no normalisation follows.
    convert: None if bias is None else bool(bias)
probe:
  calls:
    - torchvision.ops.Conv2dNormActivation(2, 3)(sample(2, 2, 5, 5))
    - torchvision.ops.Conv2dNormActivation(2, 3, (3, 1), norm_layer=None)(sample(2, 2, 5, 5))
caveats:
  - if: padding is None and (isinstance(kernel_size, (list, tuple)) or isinstance(dilation, (list, tuple)))
    note:
      zh: 省略 `padding`，而 `kernel_size` 或 `dilation` 是一对数时，Paddle 算不出默认值，会报错。
      en: With a pair as `kernel_size` or `dilation` and no `padding`, Paddle cannot work out the default, and raises an error.
    fix: {arguments: {padding: '(np.subtract(kernel_size, 1) // 2 * dilation).tolist()'}}
    example:
      setup: |-
        import torchvision

        x = torch.randn(2, 2, 3, 3)
      torch: result = torchvision.ops.Conv2dNormActivation(2, 2, (3, 1))(x)
      paddle: result = paddle.vision.ops.ConvNormActivation(2, 2, (3, 1))(x)
  - shared: same_padding_dilation
    fix: {arguments: {padding: 'explicit_padding(padding, kernel_size, dilation, 2)'}}
    example:
      setup: |-
        import torchvision

        x = torch.randn(2, 2, 5, 5)
      torch: result = torchvision.ops.Conv2dNormActivation(2, 2, padding='same', dilation=2)(x)
      paddle: result = paddle.vision.ops.ConvNormActivation(2, 2, padding='same', dilation=2)(x)
  - shared: biased_running_variance
    if: "'norm_layer' not in passed"
    when: {device: cpu, mode: training}
    fix: {arguments: {norm_layer: batch_norm_class_like_torch(paddle.nn.BatchNorm2D)}}
    example:
      setup: |-
        import torchvision

        x = torch.randn(2, 2, 3, 3)
      torch: |-
        block = torchvision.ops.Conv2dNormActivation(2, 2)
        block(x)
        result = block.eval()(x)
      paddle: |-
        block = paddle.vision.ops.ConvNormActivation(2, 2)
        block(x)
        result = block.eval()(x)
  - shared: convolution_initialisation
    fix: {result: with_convolution_redrawn(result)}
    example:
      setup: import torchvision
      torch: result = round(float(torchvision.ops.Conv2dNormActivation(25, 400, 2, bias=True)[0].bias.abs().max()), 2)
      paddle: result = round(float(paddle.vision.ops.ConvNormActivation(25, 400, 2, bias=True)[0].bias.abs().max()), 2)
  - inputs: [nan, infinite]
    note:
      zh: Paddle 的 ReLU 把 NaN 变成 0，torchvision 的块保留 NaN，训练发散因此不易察觉。
      en: Paddle’s ReLU turns NaN into 0 where torchvision’s block keeps it, which can hide that training has diverged.
    example:
      setup: |-
        import torchvision

        x = torch.full((2, 2, 1, 1), float('nan'))
      torch: result = torchvision.ops.Conv2dNormActivation(2, 3)(x)
      paddle: result = paddle.vision.ops.ConvNormActivation(2, 3)(x)
