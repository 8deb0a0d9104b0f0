api: torch.Tensor.qr
description:
  zh: QR 分解：正交矩阵 Q 乘以上三角矩阵 R。
  en: The QR factorisation, into an orthogonal Q and an upper triangular R.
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
      qr = torch.linalg.qr(a, mode='complete')
      result = qr.Q, qr.R
    paddle: result = a.qr(mode='complete')
caveats:
  - note:
      zh: PyTorch 已移除它，调用只会报错，示例的 PyTorch 一侧用的是取代它的 `torch.linalg.qr`。旧代码仍按本页转换。
      en: PyTorch has dropped it, and calling it only raises, so the examples’ PyTorch halves use its successor, `torch.linalg.qr`. Old code converts as this page says.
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
