api: torch.nn.ConvTranspose1d.output_padding
description:
  zh: 输出在各空间维的一端追加的长度。
  en: The length added to one end of the output in each spatial dimension.
paddle:
  api: paddle.nn.Conv1DTranspose.output_padding
recipe: (self.output_padding,) * 1 if isinstance(self.output_padding, int) else tuple(self.output_padding)
returns:
  action: rewrite
  note:
    zh: PyTorch 的是元组；Paddle 保存传入的原值，整数要自己展开成元组，列表用 `tuple` 转换。
    en: PyTorch's is a tuple; Paddle keeps the value as it was given, so make an integer a tuple yourself and pass a list to `tuple`.
examples:
  - for: [returns]
    torch: |-
      layer = torch.nn.ConvTranspose1d(4, 6, 3, stride=2, output_padding=1)
      result = layer.output_padding
    paddle: |-
      layer = paddle.nn.Conv1DTranspose(4, 6, 3, stride=2, output_padding=1)
      padding = layer.output_padding
      result = (padding,) if isinstance(padding, int) else tuple(padding)
