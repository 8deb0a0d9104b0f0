api: torch.Tensor.qr
description:
  zh: QR 分解：正交矩阵 Q 乘以上三角矩阵 R；已在新版 PyTorch 中移除，本页适用于旧代码。
  en: The QR factorisation, into an orthogonal Q and an upper triangular R; removed from current PyTorch, so this is for old code.
signature: (some=True)
paddle:
  api: paddle.Tensor.qr
  signature: (mode='reduced', name=None)
recipe: paddle.linalg.qr(self, 'reduced' if some else 'complete')
params:
  - torch: some
    paddle: mode
    same_default: true
    note:
      zh: 为真时给出精简的分解，否则给出完整的方阵。
      en: True gives the reduced factorisation, false the full square factors.
    convert: "'reduced' if some else 'complete'"
returns:
  action: rewrite
  note:
    zh: PyTorch 返回具名元组 `(Q, R)`；Paddle 返回顺序相同的普通元组，只能解包或按下标取值。
    en: PyTorch returns the named tuple `(Q, R)`. Paddle returns a plain tuple in the same order, so unpack or index it.
examples:
  - for: [some, returns]
    setup: a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    torch: |-
      qr = a.qr(some=False)
      q, r = qr.Q, qr.R
    paddle: q, r = a.qr(mode='complete')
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
    paddle: result = a.qr(mode='complete')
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
        y = a.qr()[0]
        y.sin().sum().backward()
        result = a.grad
    remedy: |-
      q, r = a.qr()
      y = q + 0 * r.sum()
      y.sin().sum().backward()
      result = a.grad
