api: torch.nn.Conv1d
description:
  zh: 一维卷积层；权重的形状和键名两边相同，可以直接加载。
  en: A 1-D convolution layer; its weights have the same shapes and keys on both sides, and load as they are.
signature: (in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)
paddle:
  api: paddle.nn.Conv1d
  signature: (in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, *, bias=True, padding_mode='zeros', device=None, dtype=None, weight_attr=None, bias_attr=None, data_format='NCL')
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
      layer = torch.nn.Conv1d(50, 400, 2)
      result = [round(float(p.detach().abs().max()), 2) for p in layer.parameters()]
    paddle: |-
      bound = (50 * 2) ** -0.5
      uniform = paddle.nn.initializer.Uniform(-bound, bound)
      layer = paddle.nn.Conv1d(50, 400, 2, weight_attr=uniform, bias_attr=uniform)
      result = [round(float(p.detach().abs().max()), 2) for p in layer.parameters()]
older:
  - paddle:
      api: paddle.nn.Conv1D
      signature: (in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, padding_mode='zeros', weight_attr=None, bias_attr=None, data_format='NCL')
    params:
      - torch: bias
        paddle: bias_attr
        same_default: true
caveats:
  - shared: same_padding_dilation
    if: padding == 'same' and dilation != 1 and padding_mode == 'zeros'
    fix:
      arguments:
        padding: explicit_padding(padding, kernel_size, dilation, 1)
    example:
      setup: x = torch.randn(1, 2, 5)
      torch: result = torch.nn.Conv1d(2, 2, 3, padding='same', dilation=2)(x)
      paddle: result = paddle.nn.Conv1d(2, 2, 3, padding='same', dilation=2)(x)
  - shared: convolution_initialisation
    fix:
      result: redrawn_like_torch(result)
    example:
      torch: |-
        layer = torch.nn.Conv1d(192, 64, 3)
        result = round(float(layer.weight.detach().std()), 2)
      paddle: |-
        layer = paddle.nn.Conv1D(192, 64, 3)
        result = round(float(layer.weight.detach().std()), 2)
  - shared: padding_mode_integer_padding
    example:
      setup: x = torch.randn(1, 2, 5)
      torch: result = torch.nn.Conv1d(2, 2, 3, padding='same', padding_mode='reflect')(x)
      paddle: result = paddle.nn.Conv1d(2, 2, 3, padding='same', padding_mode='reflect')(x)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=2)
    example:
      setup: x = torch.ones(2, 4)
      torch: result = torch.nn.Conv1d(2, 2, 3)(x)
      paddle: result = paddle.nn.Conv1d(2, 2, 3)(x)
