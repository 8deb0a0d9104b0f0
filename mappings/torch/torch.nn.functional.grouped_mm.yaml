api: torch.nn.functional.grouped_mm
description:
  zh: 分组矩阵乘法：各组的行数可以不同，每组乘以自己的矩阵，常见于混合专家层。
  en: 'Grouped matrix product: groups of rows, of any lengths, each times its own matrix, as in mixture-of-experts layers.'
signature: (mat_a, mat_b, *, offs=None, bias=None, out_dtype=None)
recipe: '... if bias is not None or out_dtype is not None else paddle.bmm(mat_a, mat_b) if offs is None else paddle.concat([mat_a[a:b] @ w for a, b, w in zip([0, *offs.tolist()], offs.tolist(), mat_b)])'
prose:
  zh: 逐组相乘，再把结果拼接起来。带 `offs` 的写法适用于二维的 `mat_a` 和三维的 `mat_b`，最后一组之后的行不会出现在结果中。
  en: Multiply group by group, and join the results. With `offs`, this is for a 2-d `mat_a` and a 3-d `mat_b`, and rows past the last group are left out of the result.
examples:
  - title:
      zh: 按 `offs` 分组
      en: Groups that end at `offs`
    setup: |-
      x, w = torch.randn(6, 8), torch.randn(2, 8, 4)
      offs = torch.tensor([2, 6], dtype=torch.int32)
    torch: result = torch.nn.functional.grouped_mm(x, w, offs=offs)
    paddle: |-
      ends = offs.tolist()
      result = paddle.concat([x[a:b] @ w[i] for i, (a, b) in enumerate(zip([0, *ends], ends))])
  - title:
      zh: 各组等长
      en: Groups of equal length
    setup: x, w = torch.randn(2, 4, 8), torch.randn(2, 8, 4)
    torch: result = torch.nn.functional.grouped_mm(x, w)
    paddle: result = paddle.bmm(x, w)
probe:
  calls:
    - torch.nn.functional.grouped_mm(signed(4, 4), signed(2, 4, 4), offs=torch.tensor([1, 4], dtype=torch.int32))
    - torch.nn.functional.grouped_mm(signed(2, 4, 4), signed(2, 4, 4))
caveats:
  - note:
      zh: '`mat_a` 不是二维或 `mat_b` 不是三维时，`offs` 切分的是别的维度，按行分组的写法会报错或算错。两个都是二维时，请沿相乘的维度切分，再把各组的 `mat_a[:, a:b] @ mat_b[a:b]` 堆叠起来。'
      en: Where `mat_a` is not 2-D or `mat_b` is not 3-D, `offs` splits another dimension, and grouping by rows raises an error or gives a wrong result. Where both are 2-D, split the contracted dimension and stack each group’s `mat_a[:, a:b] @ mat_b[a:b]`.
    if: offs is not None and (mat_a.ndim != 2 or mat_b.ndim != 3)
    example:
      setup: |-
        x, w = torch.randn(8, 8), torch.randn(8, 8)
        offs = torch.tensor([4, 8], dtype=torch.int32)
      torch: result = torch.nn.functional.grouped_mm(x, w, offs=offs)
      paddle: |-
        ends = offs.tolist()
        result = paddle.concat([x[a:b] @ m for a, b, m in zip([0, *ends], ends, w)])
    remedy: |-
      ends = offs.tolist()
      result = paddle.stack([x[:, a:b] @ w[a:b] for a, b in zip([0, *ends], ends)])
