api: torch.qr
description:
  zh: QR 分解：正交矩阵 Q 乘以上三角矩阵 R；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: The QR factorisation, into an orthogonal Q and an upper triangular R; removed from current PyTorch, so this is for old code.
signature: (input, some=True, *, out=None)
paddle:
  api: paddle.linalg.qr
  signature: (x, mode='reduced', name=None)
recipe: paddle.linalg.qr(input, 'reduced' if some else 'complete')
params:
  - torch: input
    paddle: x
    note:
      zh: 要分解的矩阵，可以带批量维。
      en: The matrix to factorise, or a batch of them.
  - torch: some
    paddle: mode
    same_default: true
    note:
      zh: 为真时给出精简的分解，否则给出完整的方阵。
      en: True gives the reduced factorisation, false the full square factors.
    convert: "'reduced' if some else 'complete'"
  - torch: out
    note:
      zh: 一组已有的 Tensor，依次接收各个结果，其内容会被覆盖。
      en: A tuple of existing tensors that receive the results in turn; their contents are overwritten.
returns:
  action: rewrite
  note:
    zh: PyTorch 返回具名元组 `(Q, R)`；Paddle 返回顺序相同的普通元组，只能解包或按下标取值。
    en: PyTorch returns the named tuple `(Q, R)`. Paddle returns a plain tuple in the same order, so unpack or index it.
examples:
  - for: [some, returns]
    setup: a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    torch: |-
      qr = torch.qr(a, some=False)
      q, r = qr.Q, qr.R
    paddle: q, r = paddle.linalg.qr(a, mode='complete')
    skip:
      zh: 新版 PyTorch 已移除这个 API。
      en: Current PyTorch no longer has this API.
  - for: [some, returns]
    title:
      zh: 以新版 PyTorch 的写法对照
      en: Against current PyTorch
    setup: a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    torch: |-
      qr = torch.linalg.qr(a, mode='complete')
      result = qr.Q, qr.R
    paddle: result = paddle.linalg.qr(a, mode='complete')
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = [torch.zeros(2, 2), torch.zeros(2, 2)]
    torch: result = torch.qr(x, out=out)
    paddle: result = [paddle.assign(part, place) for part, place in zip(paddle.linalg.qr(x), out)]
    skip:
      zh: 新版 PyTorch 已移除这个 API。
      en: Current PyTorch no longer has this API.
  - for: [out]
    title:
      zh: 以新版 PyTorch 的写法对照
      en: Against current PyTorch
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      out = [torch.zeros(2, 2), torch.zeros(2, 2)]
    torch: result = torch.linalg.qr(x, out=out)
    paddle: result = [paddle.assign(part, place) for part, place in zip(paddle.linalg.qr(x), out)]
caveats:
  - note:
      zh: 在新版 PyTorch 中运行旧写法只会报错；要对照两边的结果，可以用取代它的 `torch.linalg.qr`。
      en: The old call only raises in current PyTorch. To compare results, use its successor, `torch.linalg.qr`.
    when:
      torch: absent
  - shared: one_factor_gradient_crash
    when:
      device: cpu
    example:
      setup: a = torch.tensor([[4.0, 1.0], [2.0, 3.0]], requires_grad=True)
      torch: |-
        y = torch.linalg.qr(a).Q
        y.sin().sum().backward()
        result = a.grad
      paddle: |-
        y = paddle.linalg.qr(a)[0]
        y.sin().sum().backward()
        result = a.grad
    remedy: |-
      q, r = paddle.linalg.qr(a)
      y = q + 0 * r.sum()
      y.sin().sum().backward()
      result = a.grad
