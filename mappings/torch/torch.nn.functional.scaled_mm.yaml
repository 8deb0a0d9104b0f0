api: torch.nn.functional.scaled_mm
description:
  zh: FP8 等低精度矩阵的乘法，两个矩阵各带缩放系数。
  en: The product of two low-precision matrices, such as FP8, each with its scales.
signature: (mat_a, mat_b, scale_a, scale_recipe_a, scale_b, scale_recipe_b, swizzle_a=None, swizzle_b=None, bias=None, output_dtype=torch.bfloat16, contraction_dim=(), use_fast_accum=False)
prose:
  zh: 先转回 float32 并乘以缩放系数，再做普通的乘法；这样没有低精度带来的加速。
  en: Cast back to float32, apply the scales, and multiply as usual. That gives up the speed of low precision.
examples:
  - setup: |-
      a, b = torch.randn(16, 16), torch.randn(16, 16)
      scale_a, scale_b = torch.tensor(0.5), torch.tensor(3.0)
    torch: |-
      kind = torch.nn.functional.ScalingType.TensorWise
      qa, qb = a.to(torch.float8_e4m3fn), b.to(torch.float8_e4m3fn)
      result = torch.nn.functional.scaled_mm(qa, qb.T, scale_a, kind, scale_b, kind, output_dtype=torch.float32)
    paddle: |-
      qa, qb = a.astype(paddle.float8_e4m3fn), b.astype(paddle.float8_e4m3fn)
      result = (qa.astype('float32') * scale_a) @ (qb.astype('float32') * scale_b).T
alternatives:
  - api: paddle.incubate.nn.functional.fp8_gemm_blockwise
    note:
      zh: GPU 上按块缩放的 FP8 矩阵乘法，缩放系数的排布不同。
      en: An FP8 product with scales by block, on a GPU. It lays out its scales differently.
