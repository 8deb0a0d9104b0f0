api: torch.dropout_
description:
  zh: 就地随机把元素置零，并把其余元素放大 `1 / (1 - p)` 倍。
  en: Zeroes elements at random in place, and scales the rest by `1 / (1 - p)`.
signature: (input, p, train)
paddle:
  api: paddle.nn.functional.dropout
  signature: (x, p=0.5, axis=None, training=True, inplace=False, mode='upscale_in_train', name=None)
by_keyword: true
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 要随机丢弃其中元素的 Tensor。
      en: The tensor whose elements are dropped at random.
  - torch: p
    paddle: p
    note:
      zh: 每个元素被丢弃的概率。
      en: The chance that each element is dropped.
  - torch: train
    paddle: training
    note:
      zh: 是否处于训练状态；否则原样返回输入。
      en: Whether it is training; if not, the input is returned as it is.
  - paddle: axis
    note:
      zh: 只沿这些维度独立抽样，其余维度共用结果；不指定时逐元素抽样。
      en: Draws independently along these dimensions only; for each element if left out.
  - paddle: inplace
    set: True
    note:
      zh: 是否把结果写回输入。
      en: Whether the result is written to the input.
  - paddle: mode
    note:
      zh: 何时缩放；默认在训练时放大，与 PyTorch 相同。
      en: When to scale; by default it scales up in training, as PyTorch does.
examples:
  - setup: x = torch.ones(2, 3)
    torch: result = torch.dropout_(x, 0.5, True)
    paddle: result = paddle.nn.functional.dropout(x, 0.5, training=True, inplace=True)
caveats:
  - shared: in_place_on_view_gradient
    if: input.requires_grad
    example:
      setup: w = torch.tensor([0.1, -0.2, 0.3, 0.4], requires_grad=True)
      torch: |-
        x = w * 1
        torch.dropout_(x[1:3], 1.0, True)
        x.sum().backward()
        result = w.grad
      paddle: |-
        x = w * 1
        paddle.nn.functional.dropout(x[1:3], 1.0, training=True, inplace=True)
        x.sum().backward()
        result = w.grad
