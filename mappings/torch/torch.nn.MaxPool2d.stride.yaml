api: torch.nn.MaxPool2d.stride
description:
  zh: 池化窗口的步长。
  en: The stride of the pooling window.
paddle:
  api: paddle.nn.MaxPool2D.stride
recipe: self.stride or self.ksize
returns:
  action: rewrite
  note:
    zh: 构造时没有指定步长，PyTorch 的 `stride` 等于窗口大小，Paddle 的却是 `None`，这时要改取 `ksize`。
    en: Where no stride was given, PyTorch's `stride` is the window's size but Paddle's is `None`; read `ksize` then.
examples:
  - for: [returns]
    torch: |-
      layer = torch.nn.MaxPool2d(3)
      result = layer.stride
    paddle: |-
      layer = paddle.nn.MaxPool2D(3)
      result = layer.stride or layer.ksize
