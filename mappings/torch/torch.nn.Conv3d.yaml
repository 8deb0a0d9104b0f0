api: torch.nn.Conv3d
description:
  zh: 三维卷积层；权重的形状和键名两边相同，可以直接加载。
  en: A 3-D convolution layer; its weights have the same shapes and keys on both sides, and load as they are.
signature: (in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)
paddle:
  api: paddle.nn.Conv3d
  signature: (in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, *, bias=True, padding_mode='zeros', device=None, dtype=None, weight_attr=None, bias_attr=None, data_format='NCDHW')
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
caveats:
  - shared: same_padding_dilation
    note:
      zh: '`padding=''same''` 且 `dilation` 大于 1 时，Paddle 不报错，却按 `dilation=1` 计算。请把补边写成数字：每端 `dilation * (kernel_size - 1) // 2`；乘积为奇数时末端多补一个，如乘积为 3 时写 `padding=[1, 2, 1, 2, 1, 2]`。'
      en: 'With `padding=''same''` and a `dilation` above 1, Paddle raises no error but computes as if `dilation=1`. Give the padding as numbers: `dilation * (kernel_size - 1) // 2` at each end, and one more at the far end if the product is odd. For a product of 3, write `padding=[1, 2, 1, 2, 1, 2]`.'
    example:
      setup: x = torch.randn(1, 2, 5, 5, 5)
      torch: result = torch.nn.Conv3d(2, 2, 3, padding='same', dilation=2)(x)
      paddle: result = paddle.nn.Conv3d(2, 2, 3, padding='same', dilation=2)(x)
    remedy: result = paddle.nn.Conv3d(2, 2, 3, padding=2, dilation=2)(x)
  - shared: convolution_initialisation
  - shared: padding_mode_integer_padding
    example:
      setup: x = torch.randn(1, 2, 5, 5, 5)
      torch: result = torch.nn.Conv3d(2, 2, 3, padding='same', padding_mode='reflect')(x)
      paddle: result = paddle.nn.Conv3d(2, 2, 3, padding='same', padding_mode='reflect')(x)
    remedy: |-
      padded = paddle.compat.nn.functional.pad(x, [1, 1, 1, 1, 1, 1], mode='reflect')
      result = paddle.nn.Conv3d(2, 2, 3)(padded)
  - shared: unbatched_input
    example:
      setup: x = torch.ones(2, 4, 4, 4)
      torch: result = torch.nn.Conv3d(2, 2, 3)(x)
      paddle: result = paddle.nn.Conv3d(2, 2, 3)(x)
    remedy: result = paddle.nn.Conv3d(2, 2, 3)(x.unsqueeze(0)).squeeze(0)
