api: torch.bmm
description:
  zh: 对两批矩阵逐对做矩阵乘法，不广播。
  en: Multiplies two batches of matrices pair by pair, without broadcasting.
signature: (input, mat2, out_dtype=None, *, out=None)
paddle:
  api: paddle.bmm
  signature: (x, y, name=None, *, out=None)
params:
  - torch: input
    paddle: x
    keyword_alias: true
    note:
      zh: 一批左矩阵，形状为 `(b, n, m)`。
      en: The batch of left matrices, of shape `(b, n, m)`.
  - torch: mat2
    paddle: y
    keyword_alias: true
    note:
      zh: 一批右矩阵，形状为 `(b, m, p)`。
      en: The batch of right matrices, of shape `(b, m, p)`.
  - torch: out_dtype
    action: rewrite
    note:
      zh: 结果的数据类型，用于从半精度输入得到 float32 的结果；PyTorch 只在 GPU 上支持。
      en: The dtype of the result, to get float32 from half-precision inputs. PyTorch has it only on a GPU.
  - torch: out
    paddle: out
examples:
  - for: [out_dtype]
    setup: a, b = torch.randn(2, 1, 2, 2, dtype=torch.float16, device='cuda')
    torch: result = torch.bmm(a, b, out_dtype=torch.float32)
    paddle: result = paddle.bmm(a.astype('float32'), b.astype('float32'))
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
    title:
      zh: 先把输入转成结果的类型
      en: Cast the inputs to the result's type
caveats:
  - shared: empty_batched_product
    if: input.shape[-1] == 0
    fix:
      call: paddle.matmul
probe:
  calls:
    - torch.bmm(sample(2, 2, 3), sample(2, 3, 2))
    - torch.bmm(torch.zeros(1, 2, 0), torch.zeros(1, 0, 2))
