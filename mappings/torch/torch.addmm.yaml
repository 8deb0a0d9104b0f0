api: torch.addmm
description:
  zh: 把矩阵乘积加到矩阵上：`beta * input + alpha * (mat1 @ mat2)`。
  en: 'Adds a matrix product to a matrix: `beta * input + alpha * (mat1 @ mat2)`.'
signature: (input, mat1, mat2, out_dtype=None, *, beta=1, alpha=1, out=None)
paddle:
  api: paddle.addmm
  signature: (input, x, y, beta=1.0, alpha=1.0, name=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 加到乘积上的 Tensor，可以广播。
      en: The tensor added to the product; it may broadcast.
  - torch: mat1
    paddle: x
    note:
      zh: 左矩阵，形状为 `(n, m)`。
      en: The left matrix, of shape `(n, m)`.
  - torch: mat2
    paddle: y
    note:
      zh: 右矩阵，形状为 `(m, p)`。
      en: The right matrix, of shape `(m, p)`.
  - torch: out_dtype
    action: rewrite
    note:
      zh: 结果的数据类型，用于从半精度输入得到 float32 的结果；PyTorch 只在 GPU 上支持。
      en: The dtype of the result, to get float32 from half-precision inputs. PyTorch has it only on a GPU.
  - torch: beta
    paddle: beta
    note:
      zh: 被加项的系数；为 0 时忽略被加项。
      en: The factor on the added term; 0 ignores that term.
  - torch: alpha
    paddle: alpha
    note:
      zh: 乘积的系数。
      en: The factor on the product.
  - torch: out
examples:
  - for: [out]
    setup: |-
      x, a, b = torch.randn(2, 4), torch.randn(2, 3), torch.randn(3, 4)
      out = torch.zeros(2, 4)
    torch: result = torch.addmm(x, a, b, out=out)
    paddle: result = paddle.assign(paddle.addmm(x, a, b), out)
  - for: [out_dtype]
    setup: c, a, b = torch.randn(3, 2, 2, dtype=torch.float16, device='cuda')
    torch: result = torch.addmm(c, a, b, out_dtype=torch.float32)
    paddle: result = paddle.addmm(c.astype('float32'), a.astype('float32'), b.astype('float32'))
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
    title:
      zh: 先把输入转成结果的类型
      en: Cast the inputs to the result's type
