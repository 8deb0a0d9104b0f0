api: torch.nn.LazyConvTranspose2d
description:
  zh: 在第一次调用时才从输入推断通道数的二维转置卷积层。
  en: A 2-D transposed convolution layer that infers its input channels from its first input.
signature: (out_channels, kernel_size, stride=1, padding=0, output_padding=0, groups=1, bias=True, dilation=1, padding_mode='zeros', device=None, dtype=None)
prose:
  zh: Paddle 的层在构造时就要知道形状：把输入的 `shape[1]` 作为 `in_channels` 传给 `paddle.nn.Conv2DTranspose`，排在最前面。其余参数按 `torch.nn.ConvTranspose2d` 转换。
  en: "A Paddle layer needs its shapes when it is built: pass the input's `shape[1]` to `paddle.nn.Conv2DTranspose` first, as `in_channels`. Convert the other arguments as for `torch.nn.ConvTranspose2d`."
examples:
  - setup: x = torch.randn(1, 2, 2, 2)
    torch: |-
      layer = torch.nn.LazyConvTranspose2d(4, 3)
      result = layer(x)
    paddle: |-
      layer = paddle.nn.Conv2DTranspose(x.shape[1], 4, 3)
      result = layer(x)
  - setup: |-
      x = torch.randn(1, 2, 2, 2)
      weight = torch.randn(2, 4, 3, 3)
    torch: |-
      layer = torch.nn.LazyConvTranspose2d(4, 3, stride=2, bias=False)
      layer.load_state_dict({'weight': weight})
      result = layer(x)
    paddle: |-
      layer = paddle.nn.Conv2DTranspose(x.shape[1], 4, 3, stride=2, bias_attr=False)
      layer.set_state_dict({'weight': weight})
      result = layer(x)
    title:
      zh: 载入权重
      en: With loaded weights
caveats:
  - shared: transposed_convolution_initialisation
