api: torch.nn.functional.softmax
description:
  zh: 把一个维度上的分数变成总和为 1 的概率。
  en: Turns the scores along one dimension into probabilities that sum to 1.
prose:
  zh: 请使用 `paddle.compat` 下的这个函数，它也接受 PyTorch 的参数顺序，实参无需改动。同名的 `paddle.nn.functional.softmax` 默认取最后一维，只在写明了 `dim` 时才能代替它，否则三维及以上的输入会得到不同的结果，且不报错。
  en: Use this function under `paddle.compat`, which accepts PyTorch's order too, so the arguments stay as they are. The namesake `paddle.nn.functional.softmax` defaults to the last dimension and serves only where `dim` is stated; otherwise input of three or more dimensions silently gets other results.
signature: (input, dim=None, _stacklevel=3, dtype=None)
paddle:
  api: paddle.compat.nn.functional.softmax
  signature: (input, dim=None, dtype=None, *, out=None, _stacklevel=3)
params:
  - torch: input
    paddle: input
    note:
      zh: 未归一化的分数。
      en: The unnormalised scores.
  - torch: dim
    paddle: dim
    note:
      zh: 沿哪个维度归一化；不指定时，两边都对零维、一维和三维输入取 0，其余取 1。
      en: The dimension to normalise along; if none is given, both take 0 for 0-D, 1-D and 3-D input, and 1 otherwise.
  - torch: _stacklevel
    paddle: _stacklevel
    note:
      zh: 弃用警告指向调用栈的第几层。
      en: The stack level that the deprecation warning points at.
  - torch: dtype
    paddle: dtype
    note:
      zh: 计算前先把输入转成的类型。
      en: The type to which the input is cast first.
  - paddle: out
examples:
  - setup: x = torch.randn(2, 3, 4)
    torch: result = torch.nn.functional.softmax(x)
    paddle: result = paddle.compat.nn.functional.softmax(x)
  - title:
      zh: 写明维度时可用原生函数
      en: With the dimension given, the native function serves
    setup: x = torch.randn(2, 3, 4)
    torch: result = torch.nn.functional.softmax(x, dim=1)
    paddle: result = paddle.nn.functional.softmax(x, axis=1)
older:
  - paddle:
      api: paddle.nn.functional.softmax
      signature: (x, axis=-1, dtype=None, name=None)
    params:
      - torch: input
        paddle: x
      - torch: dim
        paddle: axis
        convert: ... if dim is None else dim
        set: int(input.ndim not in (0, 1, 3))
      - torch: _stacklevel
        action: drop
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
      torch: result = torch.nn.functional.softmax(x, dim=1)
      paddle: result = paddle.compat.nn.functional.softmax(x, dim=1)
    fix: {call: softmax_by_formula}
  - note:
      zh: 只换前缀、写成 `paddle.nn.functional.softmax` 时，必须写明 `dim`：它默认取最后一维，三维及以上的输入会得到不同的结果，且不报错。
      en: "If you only change the prefix, to `paddle.nn.functional.softmax`, state `dim`: it defaults to the last dimension, so input of three or more dimensions silently gets other results."
    namesake: paddle.nn.functional.softmax
    markdown: false
    if: dim is None and input.ndim > 2
    example:
      setup: x = torch.randn(2, 3, 4)
      torch: result = torch.nn.functional.softmax(x)
      paddle: result = paddle.nn.functional.softmax(x)
    remedy: result = paddle.nn.functional.softmax(x, axis=0)
