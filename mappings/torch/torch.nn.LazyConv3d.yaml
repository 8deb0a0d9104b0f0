api: torch.nn.LazyConv3d
description:
  zh: 在第一次调用时才从输入推断通道数的三维卷积层。
  en: A 3-D convolution layer that infers its input channels from its first input.
signature: (out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, bias=True, padding_mode='zeros', device=None, dtype=None)
prose:
  zh: Paddle 的层在构造时就要知道形状：把输入的 `shape[1]` 作为 `in_channels` 传给 `paddle.nn.Conv3d`，排在最前面。其余参数按 `torch.nn.Conv3d` 转换。
  en: "A Paddle layer needs its shapes when it is built: pass the input's `shape[1]` to `paddle.nn.Conv3d` first, as `in_channels`. Convert the other arguments as for `torch.nn.Conv3d`."
examples:
  - setup: x = torch.randn(1, 2, 5, 5, 5)
    torch: result = torch.nn.LazyConv3d(4, 3)(x)
    paddle: result = paddle.nn.Conv3d(x.shape[1], 4, 3)(x)
  - title:
      zh: 载入已有的权重
      en: Loading existing weights
    setup: |-
      x = torch.randn(1, 2, 5, 5, 5)
      weight = torch.randn(4, 2, 3, 3, 3)
    torch: |-
      layer = torch.nn.LazyConv3d(4, 3, stride=2, bias=False)
      layer.load_state_dict({'weight': weight})
      result = layer(x)
    paddle: |-
      layer = paddle.nn.Conv3d(x.shape[1], 4, 3, stride=2, bias=False)
      layer.set_state_dict({'weight': weight})
      result = layer(x)
caveats:
  - shared: convolution_initialisation
