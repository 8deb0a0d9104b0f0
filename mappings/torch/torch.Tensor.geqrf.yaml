api: torch.Tensor.geqrf
description:
  zh: QR 分解的底层形式：返回 R 和 Householder 反射，而不是 Q。
  en: 'QR factorisation in its raw form: R and the Householder reflections in place of Q.'
signature: ()
prose:
  zh: 最终只需要 Q 和 R 时，直接用 `paddle.linalg.qr`。需要反射本身时借助 NumPy，结果不带梯度。
  en: Where only Q and R are wanted in the end, use `paddle.linalg.qr`. For the reflectors themselves go through NumPy; the result carries no gradient.
examples:
  - title:
      zh: 求反射本身
      en: For the reflections themselves
    setup: a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    torch: result = tuple(a.geqrf())
    paddle: |-
      packed, tau = np.linalg.qr(a.numpy(), mode='raw')
      result = paddle.to_tensor(packed.T), paddle.to_tensor(tau)
  - title:
      zh: 求 Q 和 R
      en: For Q and R
    setup: a = torch.tensor([[1.0, 2.0], [3.0, -1.0], [0.5, 4.0]])
    torch: |-
      packed, tau = a.geqrf()
      result = torch.linalg.householder_product(packed, tau), packed[:2].triu()
    paddle: result = tuple(paddle.linalg.qr(a))
