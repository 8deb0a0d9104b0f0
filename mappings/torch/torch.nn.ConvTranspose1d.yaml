api: torch.nn.ConvTranspose1d
description:
  zh: 一维转置卷积层，常用于上采样；权重的形状和键名两边相同。
  en: A 1-D transposed convolution layer, often used to upsample; its weights have the same shapes and keys on both sides.
signature: (in_channels, out_channels, kernel_size, stride=1, padding=0, output_padding=0, groups=1, bias=True, dilation=1, padding_mode='zeros', device=None, dtype=None)
paddle:
  api: paddle.nn.Conv1DTranspose
  signature: (in_channels, out_channels, kernel_size, stride=1, padding=0, output_padding=0, groups=1, dilation=1, weight_attr=None, bias_attr=None, data_format='NCL')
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
  - torch: output_padding
    paddle: output_padding
  - torch: groups
    paddle: groups
  - torch: bias
    paddle: bias_attr
    same_default: true
    note:
      zh: 是否给每个输出通道加上可学习的偏置。
      en: Whether each output channel gets a learnable bias.
  - torch: dilation
    paddle: dilation
  - torch: padding_mode
    action: drop
    note:
      zh: 补边的方式；PyTorch 的转置卷积也只接受 `'zeros'`。
      en: How edges are padded; PyTorch's transposed convolutions only take `'zeros'` anyway.
  - torch: device
    action: rewrite
  - torch: dtype
    action: rewrite
  - paddle: weight_attr
  - paddle: data_format
examples:
  - for: [bias]
    setup: x = torch.randn(1, 2, 2)
    torch: result = torch.nn.ConvTranspose1d(2, 2, 3, stride=2, bias=False)(x)
    paddle: result = paddle.nn.Conv1DTranspose(2, 2, 3, stride=2, bias_attr=False)(x)
  - title:
      zh: 按 PyTorch 的方式初始化
      en: Initialising as PyTorch does
    torch: |-
      layer = torch.nn.ConvTranspose1d(16, 200, 2)
      result = [round(float(p.detach().abs().max()), 2) for p in layer.parameters()]
    paddle: |-
      bound = (200 * 2) ** -0.5
      uniform = paddle.nn.initializer.Uniform(-bound, bound)
      layer = paddle.nn.Conv1DTranspose(16, 200, 2, weight_attr=uniform, bias_attr=uniform)
      result = [round(float(p.detach().abs().max()), 2) for p in layer.parameters()]
  - for: [device, dtype]
    title:
      zh: 参数所在的设备和数据类型
      en: The parameters' device and dtype
    torch: |-
      layer = torch.nn.ConvTranspose1d(2, 4, 3, device='cpu', dtype=torch.float64)
      result = layer.weight.dtype
    paddle: |-
      layer = paddle.nn.Conv1DTranspose(2, 4, 3).to(device='cpu', dtype='float64')
      result = layer.weight.dtype
caveats:
  - shared: transposed_convolution_initialisation
    fix:
      result: redrawn_like_torch(result)
    example:
      torch: |-
        layer = torch.nn.ConvTranspose1d(48, 192, 3)
        result = round(float(layer.weight.detach().std()), 2)
      paddle: |-
        layer = paddle.nn.Conv1DTranspose(48, 192, 3)
        result = round(float(layer.weight.detach().std()), 2)
  - shared: output_size_spatial_only
    note:
      zh: 调用层时若传入带批量维和通道维的 `output_size`，Paddle 会报错。请只传空间维度，即 `output_size[2:]`。
      en: Where the layer is called with an `output_size` that includes the batch and channel dimensions, Paddle raises an error. Pass only the spatial ones, `output_size[2:]`.
    example:
      setup: |-
        x = torch.randn(1, 2, 2)
        shape = [1, 2, 4]
      torch: result = torch.nn.ConvTranspose1d(2, 2, 3, stride=2, padding=1)(x, output_size=shape)
      paddle: result = paddle.nn.Conv1DTranspose(2, 2, 3, stride=2, padding=1)(x, output_size=shape)
    remedy: result = paddle.nn.Conv1DTranspose(2, 2, 3, stride=2, padding=1)(x, output_size=shape[2:])
  - shared: output_padding_beyond_stride
    example:
      setup: x = torch.ones(1, 2, 2)
      torch: result = torch.nn.ConvTranspose1d(2, 2, 2, output_padding=1, dilation=2)(x)
      paddle: result = paddle.nn.Conv1DTranspose(2, 2, 2, output_padding=1, dilation=2)(x)
  - shared: unbatched_input
    fix:
      call: unbatched(callee, ndim=2)
    example:
      setup: x = torch.ones(2, 2)
      torch: result = torch.nn.ConvTranspose1d(2, 2, 3)(x)
      paddle: result = paddle.nn.Conv1DTranspose(2, 2, 3)(x)
