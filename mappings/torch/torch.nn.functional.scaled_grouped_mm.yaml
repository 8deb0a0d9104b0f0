api: torch.nn.functional.scaled_grouped_mm
description:
  zh: 带缩放系数的低精度分组矩阵乘法。
  en: A grouped product of low-precision matrices with scales.
state: missing
reason:
  zh: Paddle 没有参数相同的融合算子。把两个矩阵转回浮点并乘以各自的缩放系数，再像 `torch.nn.functional.grouped_mm` 那样逐组相乘。
  en: Paddle has no fused operator with these arguments. Cast both matrices back to floating point, apply their scales, and multiply group by group as for `torch.nn.functional.grouped_mm`.
alternatives:
  - api: paddle.incubate.nn.functional.fp8_gemm_blockwise
    note:
      zh: GPU 上按块缩放的 FP8 矩阵乘法，缩放系数的排布不同；这里没有运行过。
      en: An FP8 product with scales by block, on a GPU. It lays out its scales differently, and was not run here.
