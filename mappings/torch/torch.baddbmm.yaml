api: torch.baddbmm
description:
  zh: 把一批矩阵乘积逐个加到输入上：`beta * input + alpha * (batch1 @ batch2)`。
  en: 'Adds a batch of matrix products to the input, one by one: `beta * input + alpha * (batch1 @ batch2)`.'
signature: (input, batch1, batch2, out_dtype=None, *, beta=1, alpha=1, out=None)
paddle:
  api: paddle.baddbmm
  signature: (input, x, y, beta=1.0, alpha=1.0, name=None)
params:
  - torch: input
    paddle: input
    note:
      zh: 被加项，即加到乘积上的 Tensor。
      en: 'The addend: the tensor added to the products.'
  - torch: batch1
    paddle: x
    note:
      zh: 一批左矩阵，形状为 `(b, n, m)`。
      en: The batch of left matrices, of shape `(b, n, m)`.
  - torch: batch2
    paddle: y
    note:
      zh: 一批右矩阵，形状为 `(b, m, p)`。
      en: The batch of right matrices, of shape `(b, m, p)`.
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
      x, a, b = torch.randn(5, 2, 4), torch.randn(5, 2, 3), torch.randn(5, 3, 4)
      out = torch.zeros(5, 2, 4)
    torch: result = torch.baddbmm(x, a, b, out=out)
    paddle: result = paddle.assign(paddle.baddbmm(x, a, b), out)
  - for: [out_dtype]
    setup: c, a, b = torch.randn(3, 1, 2, 2, dtype=torch.float16, device='cuda')
    torch: result = torch.baddbmm(c, a, b, out_dtype=torch.float32)
    paddle: result = paddle.baddbmm(c.astype('float32'), a.astype('float32'), b.astype('float32'))
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
    title:
      zh: 先把输入转成结果的类型
      en: Cast the inputs to the result's type
probe:
  inputs:
    input: torch.linspace(-1, 1, 16).reshape(2, 2, 4)
    batch1: torch.linspace(-2, 3, 12).reshape(2, 2, 3)
    batch2: torch.linspace(1, -2, 24).reshape(2, 3, 4)
caveats:
  - note:
      zh: 被加项少于三维时（如各批共用的注意力掩码），Paddle 不按 PyTorch 的规则广播，通常会报错。
      en: Paddle does not broadcast an added term of fewer than three dimensions, such as a shared attention mask, as PyTorch does, and usually raises.
    if: input.ndim < 3
    example:
      setup: x, a, b = torch.randn(2, 4), torch.randn(5, 2, 3), torch.randn(5, 3, 4)
      torch: result = torch.baddbmm(x, a, b)
      paddle: result = paddle.baddbmm(x, a, b)
    fix:
      arguments:
        input: input.expand([*batch1.shape[:2], batch2.shape[2]])
    markdown: false
  - note:
      zh: 被加项少于三维时（如各批共用的注意力掩码），Paddle 通常会报错；若它是二维且行数恰好等于批量大小，则各行被分给各个批次，结果不同且不报错。
      en: Paddle usually raises for an added term of fewer than three dimensions, such as a shared attention mask. If it is 2-D with as many rows as there are batches, Paddle silently deals its rows out to the batches, giving other values.
    if: input.ndim == 2 and input.shape[0] == batch1.shape[0]
    example:
      setup: x, a, b = torch.randn(2, 4), torch.randn(2, 2, 3), torch.randn(2, 3, 4)
      torch: result = torch.baddbmm(x, a, b)
      paddle: result = paddle.baddbmm(x, a, b)
    fix:
      arguments:
        input: input.expand([*batch1.shape[:2], batch2.shape[2]])
  - shared: rounding_of_large_values
    example:
      torch: torch.baddbmm(torch.tensor([1e+20]), torch.tensor([[[2e+20, 1e+20, 2e+20, 1e+20, 2e+20], [1e+20, 2e+20, 1e+20, 2e+20, 1e+20], [2e+20, 1e+20, 2e+20, 1e+20, 2e+20], [1e+20, 2e+20, 1e+20, 2e+20, 1e+20], [2e+20, 1e+20, 2e+20, 1e+20, 2e+20]]]), torch.tensor([[[1.306, -1.61, -0.526, 0.558, 1.642], [0.146, 1.23, -1.686, -0.602, 0.482], [-1.014, 0.07, 1.154, -1.762, -0.678], [1.826, -1.09, -0.006, 1.078, -1.838], [0.666, 1.75, -1.166, -0.082, 1.002]]]), beta=0.2, alpha=0.6)
      paddle: paddle.baddbmm(paddle.to_tensor([1e+20]).expand([*paddle.to_tensor([[[2e+20, 1e+20, 2e+20, 1e+20, 2e+20], [1e+20, 2e+20, 1e+20, 2e+20, 1e+20], [2e+20, 1e+20, 2e+20, 1e+20, 2e+20], [1e+20, 2e+20, 1e+20, 2e+20, 1e+20], [2e+20, 1e+20, 2e+20, 1e+20, 2e+20]]]).shape[:2], paddle.to_tensor([[[1.306, -1.61, -0.526, 0.558, 1.642], [0.146, 1.23, -1.686, -0.602, 0.482], [-1.014, 0.07, 1.154, -1.762, -0.678], [1.826, -1.09, -0.006, 1.078, -1.838], [0.666, 1.75, -1.166, -0.082, 1.002]]]).shape[2]]), paddle.to_tensor([[[2e+20, 1e+20, 2e+20, 1e+20, 2e+20], [1e+20, 2e+20, 1e+20, 2e+20, 1e+20], [2e+20, 1e+20, 2e+20, 1e+20, 2e+20], [1e+20, 2e+20, 1e+20, 2e+20, 1e+20], [2e+20, 1e+20, 2e+20, 1e+20, 2e+20]]]), paddle.to_tensor([[[1.306, -1.61, -0.526, 0.558, 1.642], [0.146, 1.23, -1.686, -0.602, 0.482], [-1.014, 0.07, 1.154, -1.762, -0.678], [1.826, -1.09, -0.006, 1.078, -1.838], [0.666, 1.75, -1.166, -0.082, 1.002]]]), beta=0.2, alpha=0.6)
