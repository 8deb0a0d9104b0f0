api: torch.mm
description:
  zh: 两个二维矩阵相乘。
  en: Multiplies two 2-D matrices.
signature: (input, mat2, out_dtype=None, *, out=None)
paddle:
  api: paddle.mm
  signature: (input, mat2, name=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 左矩阵，形状为 `(n, m)`。
      en: The left matrix, of shape `(n, m)`.
  - torch: mat2
    paddle: mat2
    note:
      zh: 右矩阵，形状为 `(m, p)`。
      en: The right matrix, of shape `(m, p)`.
  - torch: out_dtype
    action: rewrite
    note:
      zh: 结果的数据类型，用于从半精度输入得到 float32 的结果；PyTorch 只在 GPU 上支持。
      en: The dtype of the result, to get float32 from half-precision inputs. PyTorch has it only on a GPU.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x = torch.tensor([[0.75, 0.25], [0.25, 0.5]])
      y = torch.tensor([[0.5, 0.125], [0.75, 0.25]])
      out = torch.empty(2, 2)
    torch: result = torch.mm(x, y, out=out)
    paddle: result = paddle.assign(paddle.mm(x, y), out)
  - for: [out_dtype]
    setup: a, b = torch.randn(2, 2, 2, dtype=torch.float16, device='cuda')
    torch: result = torch.mm(a, b, out_dtype=torch.float32)
    paddle: result = paddle.mm(a.astype('float32'), b.astype('float32'))
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
caveats:
  - shared: integer_product_rounded
    when:
      device: cpu
    example:
      setup: a, b = torch.tensor([[16777217, 3]]), torch.tensor([[6], [1]])
      torch: result = torch.mm(a, b)
      paddle: result = paddle.mm(a, b)
