api: torch.nn.Softmax
description:
  zh: 把一个维度上的分数变成总和为 1 的概率。
  en: Turns the scores along one dimension into probabilities that sum to 1.
signature: (dim=None)
paddle:
  api: paddle.compat.nn.Softmax
  signature: (dim=None)
params:
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪个维度归一化；不指定时，PyTorch 对零维、一维和三维输入取 0，其余取 1。
      en: The dimension to normalise along; if none is given, PyTorch takes 0 for 0-D, 1-D and 3-D input, and 1 otherwise.
examples:
  - setup: x = torch.randn(2, 3, 4)
    torch: result = torch.nn.Softmax(dim=1)(x)
    paddle: result = paddle.compat.nn.Softmax(dim=1)(x)
older:
  - paddle:
      api: paddle.nn.Softmax
      signature: (axis=-1, name=None)
    params:
      - torch: dim
        paddle: axis
        convert: ... if dim is None else dim
        set: ...
caveats:
  - note:
      zh: 某一行全是 `-inf` 或含有 NaN 时，PyTorch 得到 NaN，Paddle 却可能得到均匀分布，取决于行的长度。
      en: "For a row that is all `-inf` or holds a NaN, Paddle may give a uniform distribution where PyTorch gives NaN. It depends on the row's length: NaN too at 2 or 9, uniform at 8 or 64."
    inputs: [infinite, nan]
    markdown: true
    when:
      device: cpu
    example:
      setup: x = torch.full((1, 8), float('-inf'))
      torch: result = torch.nn.Softmax(dim=1)(x)
      paddle: result = paddle.compat.nn.Softmax(dim=1)(x)
    fix: {call: as_layer(softmax_by_formula)}
  - note:
      zh: 打印这一层或含有它的模型时，Paddle 抛出 `AttributeError`。
      en: Printing this layer, or a model that holds it, raises `AttributeError` in Paddle.
    inputs: [later-use]
    example:
      torch: result = 'Sequential' in repr(torch.nn.Sequential(torch.nn.Softmax(dim=1)))
      paddle: result = 'Sequential' in repr(paddle.nn.Sequential(paddle.compat.nn.Softmax(dim=1)))
    fix: {call: as_layer(softmax_by_formula)}
alternatives:
  - api: paddle.nn.Softmax
    note:
      zh: 适用于写明了维度的调用，参数叫 `axis`。它默认取最后一维，对三维及以上的输入与 PyTorch 的默认值不同。
      en: For calls that state the dimension, which it calls `axis`. Its default is the last dimension, which is not PyTorch's for input of three or more dimensions.
